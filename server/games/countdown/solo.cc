#include "server/games/countdown/solo.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "common/options/rules.h"
#include "server/games/countdown/state.h"

namespace parlour::countdown {
namespace {

// The puzzles whose latest try failed, longest ago first.
std::vector<v1::CountdownPuzzle> MissedPuzzles(std::span<const v1::Mark> marks) {
  std::set<std::string> seen;
  std::vector<v1::CountdownPuzzle> missed;
  for (const v1::Mark& mark : std::views::reverse(marks)) {
    const v1::CountdownPuzzle& puzzle = mark.countdown().puzzle();
    if (mark.has_countdown() && seen.insert(puzzle.SerializeAsString()).second && !mark.solved())
      missed.push_back(puzzle);
  }
  std::ranges::reverse(missed);
  return missed;
}

}  // namespace

void SetDailyOptions(v1::RoomConfig& config) {
  v1::CountdownConfig& options = *config.mutable_countdown();
  options.set_rules(v1::COUNTDOWN_RULES_TV);
  options.set_large(2);
  options.set_solvable_only(true);
  options.set_seconds(120);
}

std::string DescribeDailyMark(const v1::Mark& mark) {
  if (mark.solved()) return fmt::format("solved in {:.1f} s", mark.time_ms() / 1e3);
  return mark.has_distance() ? fmt::format("{} away", mark.distance()) : "no answer";
}

Result<> SetTrainingOptions(v1::RoomConfig& config) {
  config.mutable_countdown()->set_rules(v1::COUNTDOWN_RULES_TV);
  config.mutable_countdown()->set_solvable_only(true);
  return Ok{};
}

void DealTraining(v1::RoomConfig& config, std::span<const v1::Mark> marks, Random& random) {
  const std::vector<v1::CountdownPuzzle> missed = MissedPuzzles(marks);
  v1::CountdownConfig& options = *config.mutable_countdown();
  // Every third round is a missed one, so a set never opens with the puzzle that has just been
  // shown.
  for (std::size_t round = 1; std::cmp_less_equal(round, config.rounds()); ++round) {
    const int large = options.has_large() ? options.large() : random.Between(0, kLargeTiles);
    v1::CountdownPuzzle& added = *options.add_puzzles();
    if (round % 3 == 0 && round / 3 <= missed.size()) {
      added = missed[(round / 3) - 1];
      continue;
    }
    const Puzzle puzzle = DealTv(large, DifficultyOf(options), random);
    added.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
    added.set_target(puzzle.target);
  }
}

PuzzleKind KindOfPuzzle(const v1::Mark& mark) {
  constexpr int kSmallestLarge = 25;
  const auto large = static_cast<int>(std::ranges::count_if(
      mark.countdown().puzzle().tiles(), [](int tile) { return tile >= kSmallestLarge; }));
  const v1::CountdownDifficulty difficulty = mark.countdown().difficulty();
  if (difficulty == v1::COUNTDOWN_DIFFICULTY_UNSPECIFIED)
    return {{large, v1::CountdownDifficulty_ARRAYSIZE},
            fmt::format("{} large, no exact answer", large)};
  const auto& field = options::FieldAt(*v1::CountdownMark::descriptor(), "difficulty");
  return {{large, difficulty},
          fmt::format("{} large, {}", large, options::ValueName(field, difficulty))};
}

void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress) {
  progress.set_missed(static_cast<int>(MissedPuzzles(marks).size()));
}

}  // namespace parlour::countdown
