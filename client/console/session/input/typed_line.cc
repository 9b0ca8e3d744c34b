#include "client/console/session/input/typed_line.h"

#include <algorithm>
#include <array>

#include "common/text/text.h"

namespace parlour::client {

TypedLine::TypedLine(std::string_view typed)
    : text(CleanLine(typed)), had_slash(text.starts_with('/')) {
  if (had_slash) text = CleanLine(text.substr(1));
  folded = Folded(text);
  const auto space = text.find(' ');
  word = Folded(text.substr(0, space));
  if (space != std::string::npos) rest = text.substr(space + 1);
  while (!typed.empty()) {
    const auto end = std::min(typed.find_first_of("\r\n"), typed.size() - 1) + 1;
    const std::string part = CleanLine(typed.substr(0, end));
    if (!part.empty()) block += (block.empty() ? "" : "\n") + part;
    typed.remove_prefix(end);
  }
  if (block.find('\n') == std::string::npos) block = text;
}

bool TypedLine::HasDigits() const {
  return folded.find_first_of("0123456789") != std::string::npos;
}

bool TypedLine::IsPass() const {
  return folded == "pass" || folded == "give up" || folded == "giveup" || folded == "give-up";
}

std::optional<bool> ReadYesOrNo(std::string_view typed) {
  const std::string answer = Folded(typed);
  if (answer == "y" || answer == "yes") return true;
  if (answer == "n" || answer == "no") return false;
  return std::nullopt;
}

std::optional<int> ReadCount(const std::string& word) {
  constexpr auto kCounts =
      std::to_array<std::string_view>({"zero", "one", "two", "three", "four", "five", "six"});
  if (word == "no" || word == "none") return 0;
  const auto* found = std::ranges::find(kCounts, word);
  return found == kCounts.end() ? ReadInt(word) : static_cast<int>(found - kCounts.begin());
}

Refusal NotUnderstood() {
  return Refuse(reason::kSyntax,
                "That is not a move or a command. Type help to see them, or say TEXT to chat.");
}

}  // namespace parlour::client
