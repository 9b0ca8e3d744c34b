#include "tests/support/console.h"

#include <array>
#include <utility>

namespace parlour::test {
namespace {

Words Joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Launch ConsoleLaunch(Launch how, const TempFolder& home, Words command) {
  how.command = std::move(command);
  how.environment.merge(home.AsHome());
  return how;
}

}  // namespace

Console::Console(const std::string& address, const std::string& name, const Words& arguments,
                 Launch how)
    : Process(
          ConsoleLaunch(std::move(how), *this,
                        Joined({Program("parlour"), "--plain", "--server", address},
                               name.empty() ? arguments : Joined({"--name", name}, arguments)))),
      name_(name) {}

std::string Console::ReadRoomCode() { return LineAfter("Room ").substr(0, 4); }

ConsolePlayers::ConsolePlayers(std::size_t count, const Words& game, const Launch& how) {
  const std::array<std::string, 3> names = {"Ada", "Bob", "Cy"};
  const Words hosting = Joined(Joined({"host"}, game), {"--pause-seconds", "0"});
  code_ = consoles_.emplace_back(server_, names[0], hosting, how).ReadRoomCode();
  for (std::size_t seat = 1; seat < count; ++seat) {
    consoles_.emplace_back(server_, names.at(seat), Words{"join", code_}, how).ReadRoomCode();
    consoles_.front().Expect(names.at(seat) + " joined.");
  }
}

void ConsolePlayers::AllExpect(const std::string& text) {
  for (Console& console : consoles_) console.Expect(text);
}

}  // namespace parlour::test
