// The `review` command: how far each of a player's tries at a lock narrowed the search.
#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "client/console/games/lock/audit.h"
#include "client/console/games/lock/ui.h"
#include "common/games/lock/combination.h"
#include "common/games/lock/possible.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

const Evidence* LockToReview(const RoomState& state) {
  if (state.room().config().lock().clues() == v1::LOCK_CLUES_NONE) return nullptr;
  const auto* audit = dynamic_cast<const LockAudit*>(state.audit().RoundToReview());
  const Evidence* tried = audit == nullptr ? nullptr : audit->LastTriedBy(state.me());
  return tried != nullptr && lock::CheckShape(tried->shape) ? tried : nullptr;
}

}  // namespace

std::string LockUi::ReviewOffer(const RoomState& state) const {
  if (LockToReview(state) == nullptr) return "";
  return "Type review to see how many codes were still possible after each try.";
}

Lines LockUi::ReviewLines(const RoomState& state) const {
  const Evidence* tried = LockToReview(state);
  if (tried == nullptr) {
    return {"There is nothing to review until you have finished a lock round with pegs."};
  }
  std::vector<lock::Clue> clues;
  std::vector<Lines> rows;
  for (const v1::LockGuess& guess : tried->board) {
    const lock::Clue clue = lock::ClueIn(guess);
    if (!guess.has_exact() || !lock::CheckCombination(tried->shape, clue.guess)) continue;
    rows.push_back({guess.player().name(), lock::FormatDigits(clue.guess), DescribeClue(clue)});
    clues.push_back(clue);
  }
  if (clues.empty()) return {"None of your tries got a clue."};
  const auto counts = lock::CountPossible(tried->shape, clues);
  if (!counts) return {"This lock has too many codes to count."};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].push_back(Counted(counts->at(row), "code"));
  }
  Lines lines = {"Codes still possible after each try:"};
  Append(lines, Tabulated(rows));
  return lines;
}

}  // namespace parlour::client
