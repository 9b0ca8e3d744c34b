// Takes the place of the files that use ncurses, on a system without it. Play there is line by
// line.
#include "client/console/screen/terminal.h"
#include "client/console/screen/typing/keys.h"

namespace parlour::client::screen {

bool Terminal::IsUsable() { return false; }

// Nothing below is ever called.
Terminal::Terminal() = default;
Terminal::~Terminal() = default;
Space Terminal::Measure() const { return {}; }
void Terminal::Draw(const Frame& /*frame*/) {}
void Terminal::Reset() {}
void Terminal::Restore() {}

KeyReader::KeyReader(int descriptor) : descriptor_(descriptor) {}
std::optional<std::vector<Key>> KeyReader::Read() { return std::nullopt; }
std::vector<Key> KeyReader::Decode(std::string_view /*bytes*/) { return {}; }

}  // namespace parlour::client::screen
