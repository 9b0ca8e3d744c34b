#include "server/games/countdown/solo.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "common/options/rules.h"
#include "server/games/countdown/deal.h"
#include "server/games/countdown/messages.h"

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

int CountLarge(const v1::CountdownPuzzle& puzzle) {
  constexpr int kSmallestLarge = 25;
  return static_cast<int>(
      std::ranges::count_if(puzzle.tiles(), [](int tile) { return tile >= kSmallestLarge; }));
}

bool IsOfKind(const v1::CountdownPuzzle& puzzle, const v1::CountdownConfig& options) {
  if (puzzle.level() > 0 || options.level() > 0) return puzzle.level() == options.level();
  return (!options.has_large() || CountLarge(puzzle) == options.large()) &&
         Fits(PuzzleIn(puzzle), WantedIn(options));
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
  auto next_missed = missed.begin();
  for (int round = 1; round <= config.rounds(); ++round) {
    // Every third round is a missed one, so a set never opens with the puzzle that has just been
    // shown.
    if (round % 3 == 0) {
      next_missed = std::find_if(next_missed, missed.end(),
                                 [&](const auto& puzzle) { return IsOfKind(puzzle, options); });
      if (next_missed != missed.end()) {
        (*options.add_puzzles() = *next_missed++).set_repeat(true);
        continue;
      }
    }
    const int large = options.has_large() ? options.large() : random.Between(0, kLargeTiles);
    v1::CountdownPuzzle dealt = DealPuzzle(options, Deck(), large, random);
    // Some operators never reach the targets without a large tile.
    if (!IsOfKind(dealt, options) && !options.has_large())
      dealt = DealPuzzle(options, Deck(), kUsualLarge, random);
    *options.add_puzzles() = std::move(dealt);
  }
}

PuzzleKind KindOfPuzzle(const v1::Mark& mark) {
  v1::RoomConfig kind;
  if (const int level = mark.countdown().puzzle().level(); level > 0) {
    kind.mutable_countdown()->set_level(level);
    return {{-1, level}, fmt::format("level {}", level), std::move(kind)};
  }
  const int large = CountLarge(mark.countdown().puzzle());
  kind.mutable_countdown()->set_large(large);
  const v1::CountdownDifficulty difficulty = mark.countdown().difficulty();
  if (difficulty == v1::COUNTDOWN_DIFFICULTY_UNSPECIFIED)
    return {{large, v1::CountdownDifficulty_ARRAYSIZE},
            fmt::format("{} large, no exact answer", large),
            std::move(kind)};
  kind.mutable_countdown()->set_difficulty(difficulty);
  const auto& field = options::FieldAt(*v1::CountdownMark::descriptor(), "difficulty");
  return {{large, difficulty},
          fmt::format("{} large, {}", large, options::ValueName(field, difficulty)),
          std::move(kind)};
}

void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress) {
  constexpr std::ptrdiff_t kMostListed = 50;
  const std::vector<v1::CountdownPuzzle> missed = MissedPuzzles(marks);
  progress.set_missed(static_cast<int>(missed.size()));
  progress.mutable_missed_puzzles()->Add(
      missed.rbegin(), missed.rbegin() + std::min(std::ssize(missed), kMostListed));
}

}  // namespace parlour::countdown
