#include "client/console/games/number/trick.h"

#include <fmt/core.h>

#include <optional>
#include <vector>

#include "client/console/games/number/trick_lists.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/games/number/defaults.h"
#include "common/games/number/magic_lists.h"

namespace parlour::client {
namespace {

std::optional<std::vector<bool>> AskAboutLists(const number::MagicLists& magic, bool numbered,
                                               Keyboard& keyboard) {
  std::vector<bool> answers;
  for (const number::List& list : magic.lists()) {
    PrintLine("");
    if (numbered) PrintLine(fmt::format("List {} of {}", answers.size() + 1, magic.lists().size()));
    PrintLines(number::FormatList(list));
    const auto yes = AskYesOrNo(keyboard, "Is your number in the list above? y/n: ");
    if (!yes) return std::nullopt;
    answers.push_back(*yes);
  }
  return answers;
}

void Reveal(const number::MagicLists& magic, const std::vector<bool>& answers, int lies) {
  const auto reading = magic.Find(answers);
  if (!reading) {
    PrintLine(fmt::format("No number from {} to {} fits those answers{}.", magic.min(), magic.max(),
                          lies > 0 ? ", even with one lie" : ""));
    return;
  }
  PrintLine(fmt::format("Your number is {}", reading->number));
  if (reading->lie) {
    PrintLine(fmt::format("You lied about list {}: {} is {}in it.", *reading->lie + 1,
                          reading->number, answers[*reading->lie] ? "not " : ""));
  } else if (lies > 0) {
    PrintLine("You told no lie.");
  }
}

Exit Perform(const number::MagicLists& magic, int lies, Keyboard& keyboard) {
  do {
    PrintLine(fmt::format("Think of a number from {} to {}, and keep it to yourself.", magic.min(),
                          magic.max()));
    if (lies > 0) PrintLine("You may lie about one list.");
    const auto answers = AskAboutLists(magic, lies > 0, keyboard);
    if (!answers) break;
    Reveal(magic, *answers, lies);
  } while (AskYesOrNo(keyboard, "Do you want to play again y/n: ").value_or(false));
  return Exit::kDone;
}

}  // namespace

Exit RunTrick(const Trick& trick, Keyboard& keyboard) {
  if (trick.lies < 0 || trick.lies > 1) {
    return PrintError(fmt::format("--lies: give 0 or 1, not {}.", trick.lies), Exit::kWrongUsage);
  }
  if (!trick.folder) {
    const auto magic =
        number::MagicLists::ForRange(trick.max.value_or(number::kDefaultListsMax), trick.lies);
    if (!magic) return PrintError(magic.error().message, Exit::kWrongUsage);
    return Perform(*magic, trick.lies, keyboard);
  }
  if (trick.max && (*trick.max < 1 || *trick.max > kLargestNumberInFiles)) {
    return PrintError(fmt::format("With --lists the largest number is from 1 to {}, not {}.",
                                  kLargestNumberInFiles, *trick.max),
                      Exit::kWrongUsage);
  }
  const auto magic = ReadMagicLists(*trick.folder, trick.max, trick.lies);
  if (!magic) return PrintError(magic.error().message);
  return Perform(*magic, trick.lies, keyboard);
}

}  // namespace parlour::client
