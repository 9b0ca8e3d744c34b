#include "server/games/countdown/bot.h"

#include <algorithm>
#include <array>
#include <map>

#include "common/games/countdown/solver.h"
#include "server/games/bot_timing.h"

namespace parlour::countdown {
namespace {

// A bot solves the puzzle for a few random subsets of the tiles. Better bots try more and larger.
struct SolvingHabits {
  std::array<int, 3> handfuls;  // How many it tries of three, four and five tiles.
  int sees_all_percent;         // The chance that it also tries all six.
  int time_percent;
};

constexpr ByLevel<SolvingHabits> kSolvingHabits{
    .easy = {{4, 0, 0}, 0, 200}, .normal = {{5, 2, 0}, 10, 140}, .hard = {{12, 8, 3}, 65, 100}};

// How long a hard bot takes to find and type working, by the number of tiles in it.
constexpr std::array<int, kMostTiles> kSecondsToFind{4, 7, 12, 20, 31, 42};

// A bot speeds up in proportion to the round's time limit, clamped to this range.
constexpr int kUnhurriedSeconds = 50;
constexpr int kMostHurriedSeconds = 30;

constexpr int kFarthestThatScores = 10;
constexpr std::array kLargeNumbersAsked{0, 1, 1, 1, 1, 2, 2, 2, 3, 4};
constexpr Time kTimeToPick{3'000};
constexpr Time kTimeToTypeATile{1'500};
constexpr Time kTimeToGiveUp{8'000};

struct Insight {
  Time at;  // Since the deal.
  Solution solution;
};

Puzzle PuzzleIn(const v1::Room& view) {
  const v1::CountdownView& game = view.countdown();
  return {{game.tiles().begin(), game.tiles().end()}, game.target()};
}

std::vector<Solution> LookAtHandfuls(Puzzle puzzle, const SolvingHabits& habits, Random& thought) {
  std::vector<Solution> seen;
  int size = 3;
  for (const int handfuls : habits.handfuls) {
    for (int look = 0; look < handfuls; ++look) {
      thought.Shuffle(puzzle.tiles);
      seen.push_back(*Solve({{puzzle.tiles.begin(), puzzle.tiles.begin() + size}, puzzle.target}));
    }
    ++size;
  }
  if (Chance(habits.sees_all_percent, thought)) seen.push_back(*Solve(puzzle));
  return seen;
}

// The answers that the bot finds in this round, each later and closer than the last. Never empty.
std::vector<Insight> Insights(const v1::Room& view, const v1::Player& me) {
  const SolvingHabits& habits = kSolvingHabits.Of(me);
  const int clock = view.config().countdown().seconds();
  const bool timed = view.config().clocks();
  const int hurry =
      timed ? std::clamp(clock, kMostHurriedSeconds, kUnhurriedSeconds) : kUnhurriedSeconds;
  Random thought = BotRng(view, me, "puzzle");
  // The speed is drawn once a round. With a draw for each subset, the fastest would always be fast.
  const Time second = Roughly(Time(10 * habits.time_percent * hurry / kUnhurriedSeconds), thought);

  std::map<int, Solution> best_by_tiles;
  for (const Solution& seen : LookAtHandfuls(PuzzleIn(view), habits, thought)) {
    Solution& best = best_by_tiles.try_emplace(seen.tiles_used, seen).first->second;
    if (seen.distance < best.distance) best = seen;
  }
  std::vector<Insight> insights;
  for (const auto& [tiles, solution] : best_by_tiles) {
    const Time at = second * kSecondsToFind.at(tiles - 1);
    if (!insights.empty()) {
      if (timed && at > std::chrono::seconds(clock)) break;
      const int so_far = insights.back().solution.distance;
      if (solution.distance >= so_far) continue;
      if (so_far > kFarthestThatScores) insights.pop_back();  // Not worth typing.
    }
    insights.push_back({at, solution});
  }
  return insights;
}

Time Race(const v1::Room& view, const v1::Player& me, v1::CountdownMove& move, Random& random) {
  const v1::CountdownView& game = view.countdown();
  Time spent{};
  for (const auto& [at, solution] : Insights(view, me)) {
    if (!game.has_answer() || solution.distance < game.answer().distance()) {
      move.set_answer(ToString(solution.expression));
      return InTime(at - spent, view, 1, random);
    }
    spent = at;
  }
  move.mutable_pass_turn();
  return Pace(kTimeToGiveUp, view, 1, random);
}

}  // namespace

std::optional<std::int64_t> CueBot(const v1::Room& view, const v1::Player& /*me*/) {
  const v1::CountdownTask task = view.countdown().task();
  if (task == v1::COUNTDOWN_TASK_UNSPECIFIED) return std::nullopt;
  return task;
}

BotPlan PlanBot(const v1::Room& view, const v1::Player& me, Random& random) {
  BotPlan plan;
  v1::CountdownMove& move = *plan.move.mutable_countdown();
  const v1::CountdownView& game = view.countdown();
  if (game.task() == v1::COUNTDOWN_TASK_PICK) {
    move.set_pick_large(random.Pick(kLargeNumbersAsked));
    plan.delay = Pace(kTimeToPick, view, 1, random);
  } else if (game.task() == v1::COUNTDOWN_TASK_DECLARE) {
    const Insight best = Insights(view, me).back();
    move.set_declare(best.solution.value);
    plan.delay = InTime(best.at, view, 1, random);
  } else if (game.has_declared()) {
    const Solution working = *Solve({PuzzleIn(view).tiles, game.declared()});
    move.set_answer(ToString(working.expression));
    plan.delay = Pace(kTimeToTypeATile * (working.tiles_used + 1), view, 1, random);
  } else {
    plan.delay = Race(view, me, move, random);
  }
  return plan;
}

}  // namespace parlour::countdown
