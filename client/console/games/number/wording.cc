// The number game's rules, help and prompts.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/console/games/number/ui.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

bool UsesLists(const v1::RoomConfig& room) {
  return room.number().mode() != v1::NUMBER_MODE_HIGHER_LOWER;
}

std::string ListGuessPrompt(const v1::NumberView& view, const v1::NumberConfig& config) {
  const bool may_lie = config.lies() > 0;
  const auto answered = std::ranges::count_if(view.lists(), &v1::MagicList::has_answer);
  if (answered == 0) return "";  // There is nothing to base a guess on yet.
  const std::string worth = Counted(view.worth(), "point");
  if (answered == view.list_count()) {
    return fmt::format("Only one number fits now{}. {} it, for {}.",
                       may_lie ? ", with one lie allowed" : "",
                       config.everyone_scores() ? "Type" : "Be the first to type", worth);
  }
  return fmt::format("Risk your one guess now for {}, or wait, or type pass.{}", worth,
                     may_lie ? " One answer may be a lie." : "");
}

}  // namespace

std::string NumberUi::Summary(const v1::RoomConfig& room) const {
  return fmt::format("{}, 1 to {}{}", UsesLists(room) ? "Magic lists" : "Higher or lower",
                     room.number().max(), room.number().lies() > 0 ? ", one lie allowed" : "");
}

Lines NumberUi::RuleParagraphs(const v1::RoomConfig& room) const {
  const int max = room.number().max();
  if (!UsesLists(room)) {
    return {fmt::format("One player, or the house, chooses a number from 1 to {}.", max),
            "The others guess, and after each guess learn whether the number is higher or lower. "
            "Nobody sees another's guesses.",
            fmt::format("Finding the number scores 20, less 1 for each miss, and {} adds 5.",
                        room.number().speed_bonus() ? "being first" : "the fewest guesses")};
  }
  std::vector<std::string> rules = {
      fmt::format(
          "One player thinks of a number from 1 to {} and keeps it in their head. Lists of "
          "numbers are shown in turn, and the thinker says whether each one holds the number.",
          max),
      fmt::format(
          "Everyone else has one guess, which stays sealed until the round ends. After the last "
          "answer only one number fits, and {} scores 5. An earlier guess is a "
          "gamble: it is worth double for each list still unanswered.",
          room.number().everyone_scores() ? "whoever types it" : "the first to type it")};
  rules.emplace_back(
      room.number().lies() > 0
          ? "One lie is allowed: the thinker may answer one list falsely. There are more lists, so "
            "that only one number fits all the answers, or all but one."
          : "To find the number, add up the first numbers of the lists that were answered yes.");
  return rules;
}

std::vector<HelpEntry> NumberUi::MoveHelp(const v1::RoomConfig& room) const {
  if (!UsesLists(room)) {
    return {{"NUMBER", "guess this number, or choose it"}, {"give up", "stop guessing"}};
  }
  return {{"y or n", "as the thinker, say whether your number is in the list"},
          {"undo", "take back your latest answer"},
          {"NUMBER", "make your one guess"},
          {"pass", "do not guess before the next answer"}};
}

std::string NumberUi::Prompt(const RoomState& state) const {
  const v1::NumberView& view = state.room().number();
  const bool may_lie = state.room().config().number().lies() > 0;
  if (state.IsMe(view.thinker()) && view.list_count() > 0 &&
      std::ranges::count_if(view.lists(), &v1::MagicList::has_answer) == view.list_count())
    return "That was the last list. To change your answer, type undo now.";
  switch (view.task()) {
    case v1::NUMBER_TASK_CHOOSE:
      return fmt::format("Choose your secret (hidden as you type): a number from 1 to {}.",
                         state.room().config().number().max());
    case v1::NUMBER_TASK_ANSWER:
      return fmt::format("Is your number in list {}? Type y or n.{}", view.lists_size(),
                         may_lie ? " One lie is allowed in the round." : "");
    case v1::NUMBER_TASK_GUESS:
      if (std::ranges::any_of(view.guessers(), [&](const v1::Guesser& one) {
            return one.passed() && state.IsMe(one.player());
          }))
        return "";
      if (UsesLists(state.room().config()))
        return ListGuessPrompt(view, state.room().config().number());
      return fmt::format("Guess a number from {} to {}.", view.low(), view.high());
    default:
      return "";
  }
}

std::vector<HelpEntry> NumberUi::KeyHints(const RoomState& state) const {
  const v1::NumberView& view = state.room().number();
  if (view.task() == v1::NUMBER_TASK_ANSWER) return {{"y", "yes"}, {"n", "no"}, {"undo"}};
  if (view.task() == v1::NUMBER_TASK_GUESS) return {{view.list_count() > 0 ? "pass" : "give up"}};
  return {};
}

}  // namespace parlour::client
