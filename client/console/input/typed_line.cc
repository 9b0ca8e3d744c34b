#include "client/console/input/typed_line.h"

#include <utility>

#include "common/base/text.h"

namespace parlour::client {

TypedLine::TypedLine(std::string_view typed) : text(CleanLine(typed)) {
  if (text.starts_with('/')) text = CleanLine(text.substr(1));
  folded = Folded(text);
  const auto space = text.find(' ');
  word = Folded(text.substr(0, space));
  if (space != std::string::npos) rest = text.substr(space + 1);
}

bool TypedLine::HasFigures() const {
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

std::optional<int> ReadInt(std::string_view typed) {
  const auto number = ParseInteger(typed);
  if (!number || !std::in_range<int>(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

Refusal NotUnderstood() {
  return Refuse(reason::kSyntax,
                "That is not a move or a command. Type help to see them, or say TEXT to chat.");
}

}  // namespace parlour::client
