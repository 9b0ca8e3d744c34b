#include "client/console/games/number/trick.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <numeric>
#include <optional>
#include <vector>

#include "client/console/games/number/trick_lists.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "client/console/session/input/typed_line.h"
#include "common/games/number/magic_lists.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

enum class Reply : std::uint8_t { kYes, kNo, kUndo, kEndOfInput };

Reply AskOrUndo(Keyboard& keyboard, std::string_view prompt, bool may_undo) {
  while (const auto line = AskText(keyboard, prompt)) {
    if (const auto yes = ReadYesOrNo(*line)) return *yes ? Reply::kYes : Reply::kNo;
    if (const std::string word = Folded(*line);
        may_undo && (word == "undo" || word == "u" || word == "back"))
      return Reply::kUndo;
    PrintLine(may_undo ? "Please type y or n. To change your last answer, type undo."
                       : "Please type y or n.");
  }
  return Reply::kEndOfInput;
}

// Asks about the lists that have no answer yet. False at the end of input.
bool AskAboutLists(const number::MagicLists& magic, bool numbered, Keyboard& keyboard,
                   std::vector<bool>& answers) {
  while (answers.size() < magic.lists().size()) {
    PrintLine("");
    if (numbered) PrintLine(fmt::format("List {} of {}", answers.size() + 1, magic.lists().size()));
    PrintLines(number::FormatList(magic.lists()[answers.size()]));
    const Reply reply =
        AskOrUndo(keyboard, "Is your number in the list above? y/n: ", !answers.empty());
    if (reply == Reply::kEndOfInput) return false;
    reply == Reply::kUndo ? answers.pop_back() : answers.push_back(reply == Reply::kYes);
  }
  return true;
}

// Lists from files need not add up, and then nothing is shown.
void ShowSum(const number::MagicLists& magic, const std::vector<bool>& answers, int number) {
  std::vector<int> terms;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    if (answers[at] && !magic.lists()[at].empty()) terms.push_back(magic.lists()[at].front());
  }
  if (terms.size() > 1 && std::reduce(terms.begin(), terms.end()) == number)
    PrintLine(fmt::format("The yes lists begin {} = {}.", fmt::join(terms, " + "), number));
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
  } else {
    ShowSum(magic, answers, reading->number);
  }
}

Exit Perform(const number::MagicLists& magic, int lies, Keyboard& keyboard) {
  std::vector<bool> answers;
  for (Reply again = Reply::kYes; again == Reply::kYes || again == Reply::kUndo;) {
    if (again == Reply::kUndo) {
      answers.pop_back();
    } else {
      answers.clear();
      PrintLine(fmt::format("Think of a number from {} to {}, and keep it to yourself.",
                            magic.min(), magic.max()));
      if (lies > 0) PrintLine("You may lie about one list.");
      if (keyboard.is_terminal()) PrintLine("Type undo to change your last answer.");
    }
    if (!AskAboutLists(magic, lies > 0, keyboard, answers)) break;
    Reveal(magic, answers, lies);
    again = AskOrUndo(keyboard, "Do you want to play again y/n: ", !answers.empty());
  }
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
