// Countdown's rules, help and prompts.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "client/console/games/countdown/ui.h"
#include "common/games/countdown/expression.h"
#include "common/games/countdown/levels.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

bool IsTv(const v1::CountdownConfig& game) { return game.rules() == v1::COUNTDOWN_RULES_TV; }

bool Declares(const v1::CountdownConfig& game) {
  return game.format() == v1::COUNTDOWN_FORMAT_DECLARE;
}

struct DealWords {
  std::string name;
  std::string rule;
};

bool HasLevel(const v1::CountdownConfig& game) {
  return game.level() >= 1 && game.level() <= countdown::kLevels;
}

std::string OperatorsText(v1::CountdownOperators operators) {
  return operators <= v1::COUNTDOWN_OPERATORS_ALL ? "+ - * / and brackets"
                                                  : Symbols(countdown::OperatorsFromApi(operators));
}

DealWords DealWordsFor(const v1::CountdownConfig& game) {
  if (HasLevel(game))
    return {fmt::format("level {}", game.level()), "The target can always be reached."};
  switch (game.difficulty()) {
    case v1::COUNTDOWN_DIFFICULTY_EASY:
      return {"easy", "The target can be reached with three numbers or fewer."};
    case v1::COUNTDOWN_DIFFICULTY_MEDIUM:
      return {"medium", "The target can be reached, and takes four numbers."};
    case v1::COUNTDOWN_DIFFICULTY_HARD:
      return {"hard", "The target can be reached, and takes five or six numbers."};
    default:
      if (game.has_least_target() || game.has_most_target() ||
          game.operators() > v1::COUNTDOWN_OPERATORS_ALL)
        return {"", "The target can be reached."};
      if (IsTv(game) && !game.solvable_only()) return {"", "The target may be out of reach."};
      return {IsTv(game) ? "solvable" : "", "The target can always be reached."};
  }
}

std::string DeckRule(const v1::CountdownConfig& game) {
  if (HasLevel(game))
    return fmt::format("Level {} is {}.", game.level(), countdown::DescribeLevel(game.level()));
  if (!IsTv(game)) return "The numbers are cards from 1 to 13. A step may make zero or less.";
  return fmt::format(
      "The large numbers are 25, 50, 75 and 100, and the small ones 1 to 10, twice each. {} Every "
      "step must make more than zero.",
      game.has_large() ? fmt::format("Each deal has {} large.", game.large())
                       : "Players take turns to ask for 0 to 4 large.");
}

std::string AnswerPrompt(const v1::Room& room) {
  const v1::CountdownView& view = room.countdown();
  if (view.has_declared()) {
    const std::string so_far =
        view.working().empty()
            ? ""
            : fmt::format(" Not there yet with {}.", fmt::join(view.working(), "; "));
    return fmt::format("Type your working for {} from {}, or pass.{}", view.declared(),
                       fmt::join(view.tiles(), " "), so_far);
  }
  if (!view.has_answer()) {
    const std::string own =
        view.level() == room.config().countdown().level()
            ? ""
            : fmt::format("Make {} from {}. ", view.target(), fmt::join(view.tiles(), " "));
    return own + (room.config().countdown().give_results()
                      ? "Type each step with its result, as in 3 + 4 = 7, or pass."
                      : fmt::format("Type your working with {}, or pass.",
                                    OperatorsText(view.operators())));
  }
  return fmt::format("Your best is {}. Get closer to {} from {}, or pass to keep it.",
                     view.answer().value(), view.target(), fmt::join(view.tiles(), " "));
}

}  // namespace

std::string CountdownUi::Summary(const v1::RoomConfig& room) const {
  const v1::CountdownConfig& game = room.countdown();
  std::vector<std::string> parts = {"Countdown"};
  if (IsTv(game) && !HasLevel(game)) parts.emplace_back("tv rules");
  if (game.operators() > v1::COUNTDOWN_OPERATORS_ALL)
    parts.push_back("only " + OperatorsText(game.operators()));
  if (game.has_least_target()) parts.push_back(fmt::format("targets from {}", game.least_target()));
  if (game.has_most_target()) parts.push_back(fmt::format("targets to {}", game.most_target()));
  if (room.hidden().puzzles() > 0) parts.push_back(Counted(room.hidden().puzzles(), "set puzzle"));
  if (game.format() == v1::COUNTDOWN_FORMAT_EVERYONE) parts.emplace_back("everyone scores");
  if (game.has_large()) parts.push_back(fmt::format("{} large", game.large()));
  if (const DealWords deal = DealWordsFor(game); !deal.name.empty() && room.hidden().puzzles() == 0)
    parts.push_back(deal.name);
  if (room.has_clocks() && !room.clocks()) {
    parts.emplace_back(Declares(game) ? "no clock to declare" : "no clock");
  } else {
    parts.push_back(
        fmt::format("{} s {}", game.seconds(), Declares(game) ? "to declare" : "a round"));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Lines CountdownUi::RuleParagraphs(const v1::RoomConfig& room) const {
  const v1::CountdownConfig& game = room.countdown();
  const std::string aim = fmt::format(
      "Numbers and a target are dealt. Get as close as you can with {}. Use each number at most "
      "once, in any order. Every division must be exact.",
      OperatorsText(HasLevel(game) ? static_cast<v1::CountdownOperators>(
                                         countdown::OperatorsOfLevel(game.level()))
                                   : game.operators()));
  const std::string example =
      IsTv(game) ? "With 75 8 25 3 1 4 and the target 625, your working could be: 75 * 8 + 25"
                 : "With 3 7 6 6 11 2 and the target 68, you could type: 6 * 11 + 2";
  const int near = countdown::NearDistance(game.level());
  const std::string race =
      "Answers stay sealed, and you may improve yours. The round ends at the first exact answer, "
      "when everyone has passed, or when the time is up.";
  const std::string declare =
      "First declare the number that you can make. It stays sealed, and cannot be changed. Then "
      "everyone types their working. Without working that makes your number, you score nothing.";
  const bool everyone = game.format() == v1::COUNTDOWN_FORMAT_EVERYONE;
  const std::string together =
      "Answers stay sealed, and you may improve yours. The round ends when everyone has the target "
      "or has "
      "passed, or when the time is up.";
  const std::string& undeclared = everyone ? together : race;
  return {aim,
          room.hidden().puzzles() > 0
              ? "The host has chosen the puzzles."
              : fmt::format("{} {}", DeckRule(game), DealWordsFor(game).rule),
          countdown::IsSmallLevel(game.level()) || game.give_results()
              ? "With 8 5 2 and the target 11, you could type 8 + 5 = 13, and then 13 - 2 = 11."
              : example,
          Declares(game) ? declare : undeclared,
          fmt::format("{}: 10 points for the target, 7 for within {}, and 5 for within {}.",
                      everyone ? "Everyone can score" : "Only the closest score", near, 2 * near)};
}

std::vector<HelpEntry> CountdownUi::MoveHelp(const v1::RoomConfig& room) const {
  const v1::CountdownConfig& game = room.countdown();
  std::vector<HelpEntry> moves;
  if (IsTv(game) && !game.has_large() && !HasLevel(game)) {
    moves.push_back({"2 large", "ask for 0 to 4 large numbers, on your turn to pick"});
  }
  if (Declares(game)) moves.push_back({"625", "declare the number that you can make"});
  moves.push_back({IsTv(game) ? "75 * 8 + 25" : "6 * 11 + 2",
                   Declares(game) ? "give your working" : "give or improve your answer"});
  moves.push_back({IsTv(game) ? "75 x 8 = 600; 600 + 25" : "6 x 11 = 66; 66 + 2",
                   "the same, in steps, on one line or several"});
  moves.push_back({"+ 3", "go on from your latest result"});
  if (room.hints()) moves.push_back({"hint", "see a step, for 3 points"});
  moves.push_back({"pass", "stop trying; an answer that you gave still counts"});
  return moves;
}

std::string CountdownUi::Prompt(const RoomState& state) const {
  switch (state.room().countdown().task()) {
    case v1::COUNTDOWN_TASK_PICK:
      return "How many large numbers would you like, from 0 to 4?";
    case v1::COUNTDOWN_TASK_DECLARE:
      return "Declare the number that you can make, or pass. It is final.";
    case v1::COUNTDOWN_TASK_ANSWER:
      return AnswerPrompt(state.room());
    default:
      return "";
  }
}

std::string DescribeDistance(std::int64_t distance) {
  return distance == 0 ? "exact" : fmt::format("{} away", distance);
}

std::vector<HelpEntry> CountdownUi::KeyHints(const RoomState& state) const {
  const v1::CountdownTask task = state.room().countdown().task();
  if (task != v1::COUNTDOWN_TASK_ANSWER && task != v1::COUNTDOWN_TASK_DECLARE) return {};
  if (state.room().config().hints() && state.room().countdown().hint().empty())
    return {{"pass"}, {"hint"}};
  return {{"pass"}};
}

}  // namespace parlour::client
