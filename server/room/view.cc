#include "server/room/view.h"

#include "server/room/describe.h"
#include "server/room/steps.h"

namespace parlour::room {

v1::Room View(const State& state, const std::string& viewer, Time now) {
  v1::Room room;
  room.set_id(state.id);
  room.set_code(state.code);
  room.set_revision(state.revision);
  *room.mutable_config() = state.config;
  room.set_phase(state.phase);
  *room.mutable_host() = state.host;
  for (const Seat& seat : state.seats) {
    auto& shown = *room.add_seats();
    *shown.mutable_player() = seat.player;
    shown.set_score(state.ScoreOf(seat.player.id()));
    shown.set_presence(seat.presence);
  }
  room.mutable_spectators()->Add(state.spectators.begin(), state.spectators.end());
  room.set_private_(state.is_private);
  room.set_password_protected(!state.password_hash.empty());
  room.set_closed_to_newcomers(state.closed_to_newcomers);
  room.set_quick_match(state.quick_match);
  room.set_paused(state.paused_at.has_value());
  room.set_match(state.match);
  room.set_round(state.round);
  room.set_match_round(state.match_round);
  room.set_match_rounds(state.match_rounds);
  if (state.round_result) *room.mutable_round_result() = *state.round_result;
  if (state.match_result) *room.mutable_match_result() = *state.match_result;
  if (state.game) state.game->View(viewer, state.ContextAt(now), state.in_round(), room);
  if (!state.in_round()) ShowClock(WaitEnds(state), state.PlayTime(now), room);
  return room;
}

v1::RoomSummary Summary(const State& state) {
  v1::RoomSummary summary;
  summary.set_id(state.id);
  summary.set_code(state.code);
  *summary.mutable_config() = state.config;
  summary.set_phase(state.phase);
  *summary.mutable_host() = state.host;
  summary.set_player_count(static_cast<int>(state.seats.size()));
  summary.set_closed_to_newcomers(state.closed_to_newcomers);
  return summary;
}

v1::Event Project(const Record& record, const std::string& viewer) {
  v1::Event event = record.event();
  if (!viewer.empty() && viewer == event.player().id()) event.MergeFrom(record.hidden().own());
  event.set_text(Describe(event));
  return event;
}

}  // namespace parlour::room
