// Each player's progress and result in the lock game, for the full screen.
#include <fmt/core.h>

#include "client/console/games/lock/ui.h"
#include "common/games/lock/combination.h"

namespace parlour::client {

screen::ProgressById LockUi::Progress(const v1::Room& room) const {
  screen::ProgressById all;
  for (const v1::Lock& lock : room.lock().locks()) {
    if (lock.has_setter()) all.try_emplace(lock.setter().id(), screen::Progress{{{" "}, "setter"}});
    for (const v1::Cracker& cracker : lock.crackers()) {
      screen::Progress& one = all[cracker.player().id()] = {.tries = cracker.attempts()};
      if (cracker.state() == v1::CRACKER_STATE_OPENED) one.badge = screen::DoneBadge("opened");
      if (cracker.state() == v1::CRACKER_STATE_OUT) one.badge = screen::StoppedBadge("out");
      if (cracker.state() == v1::CRACKER_STATE_FROZEN)
        one.badge = {{"!", screen::Style::kWarning}, "frozen"};
    }
  }
  if (room.lock().has_turn()) all[room.lock().turn().id()].badge = screen::TurnBadge("to try");
  return all;
}

std::optional<screen::Revealed> LockUi::Reveal(const v1::RoundResult& result,
                                               const RoomState& /*state*/) const {
  using enum screen::Style;
  if (result.lock().locks().empty()) return std::nullopt;
  const bool one = result.lock().locks_size() == 1;
  screen::Revealed revealed{.heading = one ? "The combination was" : "The combinations were"};
  for (const v1::LockReveal::Entry& lock : result.lock().locks()) {
    const std::string digits =
        lock::FormatDigits(lock::Digits(lock.digits().begin(), lock.digits().end()));
    if (one) revealed.answer = digits;
    for (const v1::Cracker& cracker : lock.crackers()) {
      const auto outcome =
          cracker.state() == v1::CRACKER_STATE_OPENED
              ? screen::Span{fmt::format("✓ in {}", cracker.attempts()), kGood}
              : screen::Span{fmt::format("✗ after {}", cracker.attempts()), kFaint};
      revealed.players.push_back({cracker.player(), {{outcome}, {{one ? "" : digits, kStrong}}}});
    }
  }
  return revealed;
}

}  // namespace parlour::client
