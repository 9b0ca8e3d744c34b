#include "client/commands/trick.h"

#include <fmt/core.h>

#include <optional>
#include <vector>

#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/number/magic_lists.h"

namespace parlour::client {
namespace {

std::optional<std::vector<bool>> AskAboutLists(const number::MagicLists& magic,
                                               Keyboard& keyboard) {
  std::vector<bool> answers;
  for (const number::List& list : magic.lists()) {
    PrintLine("");
    PrintLines(number::FormatList(list));
    const auto yes = AskYesOrNo(keyboard, "Is your number in the list above? y/n: ");
    if (!yes) return std::nullopt;
    answers.push_back(*yes);
  }
  return answers;
}

}  // namespace

Exit RunTrick(int max, Keyboard& keyboard) {
  const auto magic = number::MagicLists::ForRange(max);
  if (!magic) return Complain(magic.error().message, Exit::kWrongUsage);
  do {
    PrintLine(fmt::format("Think of a number from 1 to {}, and keep it to yourself.", max));
    const auto answers = AskAboutLists(*magic, keyboard);
    if (!answers) break;
    const auto found = magic->Find(*answers);
    PrintLine(found ? fmt::format("Your number is {}", *found)
                    : fmt::format("No number from 1 to {} fits those answers.", max));
  } while (AskYesOrNo(keyboard, "Do you want to play again y/n: ").value_or(false));
  return Exit::kDone;
}

}  // namespace parlour::client
