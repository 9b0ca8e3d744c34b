#include "server/games/lock/solo.h"

#include <array>
#include <deque>

#include "common/games/lock/codes.h"
#include "common/games/lock/decision_tree.h"
#include "server/games/lock/state.h"

namespace parlour::lock {

bool HasBestStrategy(const v1::LockConfig& options) {
  return options.clues() != v1::LOCK_CLUES_NONE &&
         CountCodes(ShapeIn(options)) <= kMostCodesOfBestStrategy;
}

std::vector<int> BestAttempts(const v1::LockConfig& options, std::span<const Digits> secrets) {
  const Trial trial{.shape = ShapeIn(options),
                    .strategy = Strategy::kEntropy,
                    .each_digit = options.clues() == v1::LOCK_CLUES_EACH_DIGIT};
  std::vector<std::int64_t> ranks;
  for (const Digits& secret : secrets) ranks.push_back(RankOf(trial.shape, secret));
  const auto attempts = CrackWithPegs(trial, ranks, BestInstructions());
  return {attempts.begin(), attempts.end()};
}

void SetDailyOptions(v1::RoomConfig& config) { config.mutable_lock()->set_house(true); }

std::string DescribeDailyMark(const v1::Mark& mark) {
  if (!mark.solved()) return "not opened";
  return fmt::format("opened in {} and {:.1f} s", Counted(mark.attempts(), "attempt"),
                     mark.time_ms() / 1e3);
}

Result<> SetTrainingOptions(v1::RoomConfig& config) {
  if (!config.lock().practice()) return Ok{};
  return Refuse(reason::kBadConfig, "Training cannot be in a practice room.");
}

PuzzleKind KindOfPuzzle(const v1::Mark& mark) {
  const v1::LockConfig& lock = mark.config().lock();
  const char* some_clues = lock.clues() == v1::LOCK_CLUES_EACH_DIGIT ? ", a clue on each" : "";
  v1::RoomConfig kind;
  v1::LockConfig& named = *kind.mutable_lock();
  named.set_digits(lock.digits());
  named.set_symbols(lock.symbols());
  named.set_distinct(lock.distinct());
  named.set_clues(lock.clues());
  return {{lock.digits(), lock.distinct() ? 0 : 1, lock.symbols(), lock.clues()},
          fmt::format("{} {}digits from 0 to {}{}", lock.digits(),
                      lock.distinct() ? "different " : "", lock.symbols() - 1,
                      lock.clues() == v1::LOCK_CLUES_NONE ? ", no clues" : some_clues),
          std::move(kind)};
}

void AddProgress(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress) {
  constexpr std::size_t kLocksShown = 30;
  std::deque<const v1::Mark*> opened;
  for (const v1::Mark& mark : marks) {
    if (mark.has_lock() && mark.solved()) opened.push_back(&mark);
    if (opened.size() > kLocksShown) opened.pop_front();
  }
  for (const v1::Mark* mark : opened) {
    v1::GetProgressResponse::Lock& shown = *progress.add_locks();
    shown.set_unix_time_ms(mark->unix_time_ms());
    const PuzzleKind kind = KindOfPuzzle(*mark);
    shown.set_label(kind.label);
    *shown.mutable_kind() = kind.options;
    shown.set_attempts(mark->attempts());
    const v1::LockConfig& options = mark->config().lock();
    const auto& digits = mark->lock().combination();
    const std::array secret{Digits(digits.begin(), digits.end())};
    if (HasBestStrategy(options) && CheckCombination(ShapeIn(options), secret[0]))
      shown.set_best_attempts(BestAttempts(options, secret).front());
  }
}

}  // namespace parlour::lock
