#include "server/games/countdown/bot.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "common/games/countdown/levels.h"
#include "server/games/bot_timing.h"
#include "server/games/countdown/ending.h"
#include "server/games/countdown/messages.h"

namespace parlour::countdown {
namespace {

// A bot solves the puzzle for a few random subsets of the tiles. Better bots try more and larger.
struct SolvingSkill {
  std::array<int, 3> subsets;  // How many it tries of three, four and five tiles.
  int all_tiles_percent;       // The chance that it also tries all six.
  int time_percent;
};

constexpr ByLevel<SolvingSkill> kSolvingSkill{
    .easy = {{4, 0, 0}, 0, 200}, .normal = {{5, 2, 0}, 10, 140}, .hard = {{12, 8, 3}, 65, 100}};

// How long a hard bot takes to find and type working, by the number of tiles in it.
constexpr std::array<int, kMostTiles> kSecondsToFind{4, 7, 12, 20, 31, 42};

// A bot speeds up in proportion to the round's time limit, clamped to this range.
constexpr int kNormalSpeedSeconds = 50;
constexpr int kTopSpeedSeconds = 30;

// At the small levels a bot plays like a child: it is slower, and often overlooks a tile.
constexpr int kSmallLevelTimePercent = 200;
constexpr ByLevel<int> kOverlookPercent{.easy = 60, .normal = 30, .hard = 5};

constexpr std::array kLargeNumbersAsked{0, 1, 1, 1, 1, 2, 2, 2, 3, 4};
constexpr Time kTimeToPick{3'000};
constexpr Time kTimeToTypeATile{1'500};
constexpr Time kTimeToGiveUp{8'000};

struct TimedSolution {
  Time at;  // Since the deal.
  Solution solution;
};

Puzzle PuzzleInView(const v1::Room& view) {
  return PuzzleIn(view.countdown(), OperatorsFromApi(view.countdown().operators()));
}

std::string WorkingOf(const Solution& solution, const v1::Room& view) {
  if (!view.config().countdown().give_results() || solution.tiles_used == 1)
    return ToString(solution.expression);
  return fmt::format("{}", fmt::join(Steps(solution.expression), "; "));
}

Solution SolveAsAChild(Puzzle puzzle, const v1::Player& me, Random& bot_rng) {
  Solution best = *Solve(puzzle);
  if (best.tiles_used == 1 || !Chance(kOverlookPercent.Of(me), bot_rng)) return best;
  const auto used = TilesOf(best.expression);
  puzzle.tiles.erase(std::ranges::find(puzzle.tiles, bot_rng.Pick(used)));
  return *Solve(puzzle);
}

std::vector<Solution> SolveSubsets(Puzzle puzzle, const SolvingSkill& skill, Random& bot_rng) {
  std::vector<Solution> seen;
  int size = 3;
  for (const int subsets : skill.subsets) {
    const int used =
        std::min(size, static_cast<int>(puzzle.tiles.size()));  // A host's may have few.
    for (int tried = 0; tried < subsets; ++tried) {
      bot_rng.Shuffle(puzzle.tiles);
      seen.push_back(*Solve(
          {{puzzle.tiles.begin(), puzzle.tiles.begin() + used}, puzzle.target, puzzle.operators}));
    }
    ++size;
  }
  if (Chance(skill.all_tiles_percent, bot_rng)) seen.push_back(*Solve(puzzle));
  return seen;
}

// The answers that the bot finds in this round, each later and closer than the last. Never empty.
std::vector<TimedSolution> SolutionsFound(const v1::Room& view, const v1::Player& me) {
  const SolvingSkill& skill = kSolvingSkill.Of(me);
  const int clock = view.config().countdown().seconds();
  const bool timed = view.config().clocks();
  const int clamped_seconds =
      timed ? std::clamp(clock, kTopSpeedSeconds, kNormalSpeedSeconds) : kNormalSpeedSeconds;
  Random bot_rng = BotRng(view, me, "puzzle");
  // The speed is drawn once a round. With a draw for each subset, the fastest would always be fast.
  const Time second =
      Jittered(Time(10 * skill.time_percent * clamped_seconds / kNormalSpeedSeconds), bot_rng);

  const int level = view.countdown().level();
  if (IsSmallLevel(level)) {
    const Solution solution = SolveAsAChild(PuzzleInView(view), me, bot_rng);
    return {{second * kSecondsToFind.at(solution.tiles_used - 1) * kSmallLevelTimePercent / 100,
             solution}};
  }

  std::map<int, Solution> best_by_tiles;
  for (const Solution& seen : SolveSubsets(PuzzleInView(view), skill, bot_rng)) {
    Solution& best = best_by_tiles.try_emplace(seen.tiles_used, seen).first->second;
    if (seen.distance < best.distance) best = seen;
  }
  std::vector<TimedSolution> found;
  for (const auto& [tiles, solution] : best_by_tiles) {
    const Time at = second * kSecondsToFind.at(tiles - 1);
    if (!found.empty()) {
      if (timed && at > std::chrono::seconds(clock)) break;
      const int so_far = found.back().solution.distance;
      if (solution.distance >= so_far) continue;
      if (PointsFor(so_far, level) == 0) found.pop_back();  // Not worth typing.
    }
    found.push_back({at, solution});
  }
  return found;
}

Time Race(const v1::Room& view, const v1::Player& me, v1::CountdownMove& move, Random& random) {
  const v1::CountdownView& game = view.countdown();
  Time spent{};
  for (const auto& [at, solution] : SolutionsFound(view, me)) {
    if (!game.has_answer() || solution.distance < game.answer().distance()) {
      move.set_answer(WorkingOf(solution, view));
      return CapToTimeLeft(at - spent, view, 1, random);
    }
    spent = at;
  }
  move.mutable_pass_turn();
  return MoveDelay(kTimeToGiveUp, view, 1, random);
}

}  // namespace

std::optional<std::int64_t> BotDecisionKey(const v1::Room& view, const v1::Player& /*me*/) {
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
    plan.delay = MoveDelay(kTimeToPick, view, 1, random);
  } else if (game.task() == v1::COUNTDOWN_TASK_DECLARE) {
    const TimedSolution best = SolutionsFound(view, me).back();
    move.set_declare(best.solution.value);
    if (best.solution.value > kLargestTarget) move.mutable_pass_turn();
    plan.delay = CapToTimeLeft(best.at, view, 1, random);
  } else if (game.has_declared()) {
    Puzzle declared = PuzzleInView(view);
    declared.target = game.declared();
    const Solution working = *Solve(declared);
    move.set_answer(WorkingOf(working, view));
    plan.delay = MoveDelay(kTimeToTypeATile * (working.tiles_used + 1), view, 1, random);
  } else {
    plan.delay = Race(view, me, move, random);
  }
  return plan;
}

}  // namespace parlour::countdown
