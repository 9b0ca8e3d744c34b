#include "server/room/arranged.h"

#include <algorithm>

#include "server/room/absence.h"
#include "server/room/commands.h"
#include "server/room/starting.h"
#include "server/room/steps.h"

namespace parlour::room {

Decision CreateArranged(const PlayerList& players, v1::Event::RoomCreated created) {
  created.mutable_config()->set_seats(static_cast<int>(players.size()));
  Decision decision = Create(players.front(), std::move(created), "");
  for (std::size_t at = 1; at < players.size(); ++at)
    decision.records.emplace_back(RecordBy(players[at])).mutable_event()->mutable_joined();
  return decision;
}

Records ArrangedSteps(const State& state, Time now) {
  if (!state.rules().reserves_seats() || state.in_match()) return {};
  if (state.match.number > 0) return Closing(state, v1::CLOSE_REASON_MATCH_OVER);
  if (std::ssize(state.seats) < state.config.seats())
    return Closing(state, v1::CLOSE_REASON_PLAYER_LEFT);
  if (std::ranges::all_of(state.seats, IsPersonHere)) return Only(NextMatch(state, {}));
  return Passed(WalkoverAt(state), now) ? Closing(state, v1::CLOSE_REASON_WALKOVER) : Records();
}

Decision StopArranged(State state, const std::string& loser_id, v1::CloseReason reason) {
  state.Forfeit(loser_id);
  Records records = state.in_match() ? EndMatchEarly(state, {}) : Records();
  records.emplace_back().mutable_event()->mutable_room_closed()->set_reason(reason);
  return {.records = std::move(records)};
}

// A room's clock starts at zero.
Deadline WalkoverAt(const State& state) {
  const std::chrono::seconds wait(state.origin.arrangement.wait_seconds());
  return state.phase == v1::ROOM_PHASE_LOBBY && wait > Time::zero() ? Deadline(wait) : std::nullopt;
}

}  // namespace parlour::room
