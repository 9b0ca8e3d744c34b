// The lock game's board and results, as lines of text.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "client/console/games/lock/ui.h"
#include "common/games/lock/pegs.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

template <typename Field>
std::string DigitsText(const Field& digits) {
  return lock::FormatDigits(lock::Digits(digits.begin(), digits.end()));
}

std::string ClueText(const v1::LockGuess& guess) {
  if (guess.opened()) return "open";
  if (!guess.has_exact()) return "shut";
  return DescribeClue(lock::ClueIn(guess));
}

template <typename Field>
Lines TriesTable(const Field& guesses) {
  std::vector<Lines> rows;
  rows.reserve(guesses.size());
  for (const v1::LockGuess& guess : guesses) {
    rows.push_back({guess.player().name(), DigitsText(guess.digits()), ClueText(guess)});
  }
  return Tabulated(rows);
}

std::string CrackerText(const v1::Cracker& cracker) {
  const std::string& name = cracker.player().name();
  const std::string attempts = Counted(cracker.attempts(), "attempt");
  switch (cracker.state()) {
    case v1::CRACKER_STATE_OPENED:
      return fmt::format("  {} opened it in {}.", name, attempts);
    case v1::CRACKER_STATE_FROZEN:
      return fmt::format("  {} is frozen after {}.", name, attempts);
    case v1::CRACKER_STATE_OUT:
      return fmt::format("  {} stopped after {}.", name, attempts);
    default:
      return fmt::format("  {} has made {}.", name, attempts);
  }
}

std::string LockTitle(const v1::Player& setter) {
  return fmt::format("{}'s lock", setter.id().empty() ? "The house" : setter.name());
}

}  // namespace

Lines LockUi::BoardLines(const RoomState& state) const {
  Lines lines;
  for (const v1::Lock& lock : state.room().lock().locks()) {
    const std::string number = state.practising() ? fmt::format(" {}", lock.number()) : "";
    lines.push_back(LockTitle(lock.setter()) + number +
                    (lock.commitment().empty() ? " is not set." : ":"));
    if (lock.commitment().empty()) continue;
    Append(lines, TriesTable(lock.board()));
    Append(lines, TriesTable(lock.watched()));
    if (!lock.ruled_out().empty())
      lines.push_back(fmt::format("  Your hints rule out {}.", fmt::join(lock.ruled_out(), ", ")));
    for (const v1::Cracker& cracker : lock.crackers()) lines.push_back(CrackerText(cracker));
    if (!lock.keypad().empty()) lines.push_back("  Your keypad shows " + DigitsText(lock.keypad()));
  }
  return lines;
}

Lines LockUi::LiveDetails(const v1::Event& event, const RoomState& state) const {
  if (event.lock().tried().opened() && state.IsMe(event.player()) && !state.practising())
    return {"* * * You opened the lock! * * *"};
  const auto& locks = state.room().lock().locks();
  const auto lock = std::ranges::find(locks, event.lock().lock(), &v1::Lock::number);
  if (!event.lock().has_tried() || lock == locks.end()) return {};
  const auto is_theirs = [&](const auto& entry) {
    return entry.player().id() == event.player().id();
  };
  const auto cracker = std::ranges::find_if(lock->crackers(), is_theirs);
  if (cracker == lock->crackers().end()) return {};
  // The view may be ahead of the event by some tries.
  int newer = cracker->attempts() - event.lock().tried().attempts();
  for (const auto& guess : std::views::reverse(lock->watched())) {
    if (is_theirs(guess) && newer-- == 0)
      return {fmt::format("  {}: {}", DigitsText(guess.digits()), ClueText(guess))};
  }
  return {};
}

Lines LockUi::RevealDetails(const v1::RoundResult& result) const {
  Lines lines;
  for (const v1::LockReveal::Entry& lock : result.lock().locks()) {
    if (lock.guesses().empty()) continue;
    lines.push_back(fmt::format("{}, {}:", LockTitle(lock.setter()), DigitsText(lock.digits())));
    Append(lines, TriesTable(lock.guesses()));
  }
  return lines;
}

}  // namespace parlour::client
