#include "server/games/number/bot.h"

#include <algorithm>

#include "common/games/number/magic_lists.h"
#include "server/games/bot_timing.h"

namespace parlour::number {
namespace {

struct ListSkill {
  int odds_wanted_percent;  // The chance of being right that it needs for an early guess.
  int gamble_percent;       // The chance that it guesses before the last list anyway.
  int mistake_percent;
  Time time_to_add;
};

constexpr int kUnreachableOdds = 101;
constexpr ByLevel<ListSkill> kListSkill{.easy = {kUnreachableOdds, 25, 40, Time(9'000)},
                                        .normal = {75, 15, 15, Time(6'000)},
                                        .hard = {45, 0, 2, Time(3'500)}};

struct HalvingSkill {
  int spread_percent;  // The share of the range, around its middle, that it guesses within.
  int mistake_percent;
  Time time_per_guess;
};

constexpr ByLevel<HalvingSkill> kHalvingSkill{
    .easy = {100, 25, Time(5'000)}, .normal = {80, 10, Time(3'500)}, .hard = {0, 0, Time(2'500)}};

// After this many guesses a bot makes no more mistakes, so that a round without a clock ends.
constexpr int kMostGuessesWithMistakes = 20;

constexpr Time kTimeToThink{3'000};
constexpr Time kTimeToPass{1'500};

bool PlaysLists(const v1::Room& view) {
  return view.config().number().mode() == v1::NUMBER_MODE_LISTS;
}

MagicLists ListsOf(const v1::Room& view) {
  return *MagicLists::ForRange(view.config().number().max(), view.config().number().lies());
}

std::vector<bool> AnswersIn(const v1::Room& view) {
  std::vector<bool> answers;
  for (const v1::MagicList& list : view.number().lists()) {
    if (list.has_answer()) answers.push_back(list.answer());
  }
  return answers;
}

// The bot stores no number. Drawing again from those that fit its answers so far is equivalent.
bool AnswerList(const v1::Room& view, Random& random) {
  const MagicLists lists = ListsOf(view);
  const std::vector<bool> answers = AnswersIn(view);
  const std::vector<Reading> fitting = lists.Fitting(answers);
  return lists.Answer(random.Pick(fitting), static_cast<int>(answers.size()));
}

struct BestGuess {
  int number = 1;
  int odds_percent = 0;
};

BestGuess LikeliestNumber(const v1::Room& view, Random& random) {
  std::vector<Reading> fitting = ListsOf(view).Fitting(AnswersIn(view));
  if (fitting.empty()) return {};  // A person answered wrongly, and the round will be void.
  random.Shuffle(fitting);
  std::vector<int> ways(view.config().number().max() + 1);
  for (const Reading& reading : fitting) ++ways[reading.number];
  const int number = std::ranges::max(fitting, {}, [&](const Reading& reading) {
                       return ways[reading.number];
                     }).number;
  return {number, 100 * ways[number] / static_cast<int>(fitting.size())};
}

// One more or less than the number, to imitate a mistake in adding up.
int Miscounted(int number, int max, Random& random) {
  return number == max || (number > 1 && Chance(50, random)) ? number - 1 : number + 1;
}

Time GuessFromLists(const v1::Room& view, const v1::Player& me, v1::NumberMove& move,
                    Random& random) {
  const ListSkill& skill = kListSkill.Of(me);
  const int unanswered = view.number().list_count() - view.number().lists_size();
  const auto [number, odds] = LikeliestNumber(view, random);
  // The points halve with each answer, so guessing early pays if odds × 2^unanswered exceeds 100%.
  const bool pays = odds >= skill.odds_wanted_percent && (odds << unanswered) > 100;
  const bool gambles = unanswered == 1 && Chance(skill.gamble_percent, random);
  if (unanswered > 0 && !pays && !gambles) {
    move.mutable_pass_turn();
    return MoveDelay(kTimeToPass, view, 1, random);
  }
  const int max = view.config().number().max();
  move.set_guess(Chance(skill.mistake_percent, random) ? Miscounted(number, max, random) : number);
  return MoveDelay(skill.time_to_add, view, 1, random);
}

Time GuessFromHints(const v1::Room& view, const v1::Player& me, v1::NumberMove& move,
                    Random& random) {
  if (TimeIsNearlyUp(view)) {
    move.mutable_pass_turn();
    return MoveDelay(kTimeToPass, view, 1, random);
  }
  const HalvingSkill& skill = kHalvingSkill.Of(me);
  const v1::NumberView& game = view.number();
  const int width = game.high() - game.low();
  const int margin = width * (100 - skill.spread_percent) / 200;
  int guess = random.Between(game.low() + margin, game.high() - margin);
  if (!game.board().empty() && game.board_size() < kMostGuessesWithMistakes &&
      Chance(skill.mistake_percent, random)) {
    // The mistake is to misread the last hint and go the wrong way.
    const v1::NumberGuess& last = *game.board().rbegin();
    const int step = random.Between(1, 1 + (width / 4));
    guess = last.value() + (last.hint() == v1::NUMBER_HINT_HIGHER ? -step : step);
  }
  move.set_guess(std::clamp(guess, 1, view.config().number().max()));
  return MoveDelay(skill.time_per_guess, view, 3, random);
}

}  // namespace

std::optional<std::int64_t> BotDecisionKey(const v1::Room& view, const v1::Player& me) {
  const v1::NumberView& game = view.number();
  if (game.task() == v1::NUMBER_TASK_UNSPECIFIED) return std::nullopt;
  if (!PlaysLists(view)) return game.board_size();
  // A guesser waits to hear the answer to the list that is showing.
  const bool answered = !game.lists().empty() && game.lists().rbegin()->has_answer();
  const bool passed = std::ranges::any_of(game.guessers(), [&](const v1::Guesser& guesser) {
    return guesser.passed() && guesser.player().id() == me.id();
  });
  if (game.task() == v1::NUMBER_TASK_GUESS && (!answered || passed)) return std::nullopt;
  return game.lists_size();
}

BotPlan PlanBot(const v1::Room& view, const v1::Player& me, Random& random) {
  BotPlan plan;
  v1::NumberMove& move = *plan.move.mutable_number();
  if (view.number().task() == v1::NUMBER_TASK_GUESS) {
    plan.delay = PlaysLists(view) ? GuessFromLists(view, me, move, random)
                                  : GuessFromHints(view, me, move, random);
    return plan;
  }
  if (PlaysLists(view)) {
    move.set_in_list(AnswerList(view, random));
  } else {
    move.set_choose(random.Between(1, view.config().number().max()));
  }
  plan.delay = MoveDelay(kTimeToThink, view, 1, random);
  return plan;
}

}  // namespace parlour::number
