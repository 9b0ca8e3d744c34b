#include "server/games/handicap.h"

#include <algorithm>

namespace parlour {

const v1::Handicap& HandicapOf(const v1::Event::RoundStarted& round, const std::string& player_id) {
  for (const v1::Seat& seat : round.handicapped()) {
    if (seat.player().id() == player_id) return seat.handicap();
  }
  return v1::Handicap::default_instance();
}

Deadline WithExtraTime(Deadline usual, const v1::Event::RoundStarted& round,
                       const std::string& player_id) {
  if (!usual) return std::nullopt;
  return *usual + std::chrono::seconds(HandicapOf(round, player_id).seconds());
}

Deadline SharedWait::Next() const {
  return busy_.empty() ? usual_ : std::ranges::min_element(busy_, {}, &Busy::deadline)->deadline;
}

Deadline SharedWait::For(const std::string& player_id) const {
  for (const auto& [player, deadline] : busy_) {
    if (player.id() == player_id) return deadline;
  }
  return Next();
}

bool SharedWait::Over(Time now) const {
  return Passed(usual_, now) &&
         std::ranges::all_of(busy_, [now](const Busy& busy) { return busy.deadline <= now; });
}

PlayerList SharedWait::Late(Time now) const {
  PlayerList late;
  for (const auto& [player, deadline] : busy_) {
    if (deadline <= now) late.push_back(player);
  }
  return late;
}

}  // namespace parlour
