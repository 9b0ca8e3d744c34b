// Turns the bytes that a terminal sends into keys and pastes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::client::screen {

struct Key {
  enum class Kind : std::uint8_t {
    kText,
    kPaste,
    kEnter,
    kEscape,
    kLeft,
    kRight,
    kWordLeft,
    kWordRight,
    kHome,
    kEnd,
    kUp,
    kDown,
    kPageUp,
    kPageDown,
    kBackspace,
    kDelete,
    kDeleteOrEnd,
    kEraseWord,
    kEraseToStart,
    kEraseToEnd,
    kRedraw,
    kHelp,
  };

  Kind kind = Kind::kText;
  std::string text;  // Of kText and kPaste. It may be any bytes.
};

// ncurses would read keys too, but it lets a sequence that it does not know through as text.
class KeyReader {
 public:
  // Keeps an unfinished character, sequence or paste for the next call. An escape that comes last
  // is the key of that name.
  std::vector<Key> Read(std::string_view bytes);

 private:
  // Each says whether it took anything from `pending_`.
  bool TakeKey(std::vector<Key>& keys);
  bool TakePaste(std::vector<Key>& keys);

  std::string pending_;
  std::optional<std::string> paste_;  // While one is arriving.
};

}  // namespace parlour::client::screen
