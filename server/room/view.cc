#include "server/room/view.h"

#include "server/games/catalogue.h"
#include "server/games/wire.h"
#include "server/room/config.h"
#include "server/room/describe.h"
#include "server/room/steps.h"
#include "server/room/teams.h"

namespace parlour::room {

namespace {

void ShowSeats(const State& state, v1::Room& room) {
  const PlayerList awaited =
      state.in_round() ? state.game->Awaited(state.ContextAt(state.clock)) : PlayerList();
  for (const Seat& seat : state.seats) {
    auto& shown = *room.add_seats();
    *shown.mutable_player() = seat.player;
    shown.set_score(state.ScoreOf(seat.player.id()));
    shown.set_presence(seat.presence);
    shown.set_team(seat.team);
    if (seat.handicap) *shown.mutable_handicap() = *seat.handicap;
    shown.set_awaited(!state.gone.contains(seat.player.id()) &&
                      std::ranges::count(awaited, seat.player.id(), &v1::Player::id) > 0);
  }
}

void ShowOrder(const State& state, v1::Room& room) {
  if (state.policy.ByteSizeLong() > 0) *room.mutable_policy() = state.policy;
  for (v1::Team& team : TeamStandings(state)) *room.add_teams() = std::move(team);
  for (const std::string& muted : state.muted) {
    if (const v1::Player* member = state.Member(muted)) *room.add_muted() = *member;
  }
  room.set_group(state.group);
  if (state.arrangement) *room.mutable_arrangement() = *state.arrangement;
}

}  // namespace

ViewEncoder::ViewEncoder(const State& state) : revision_(state.revision) {
  v1::Room room;
  room.set_id(state.id);
  room.set_code(state.code);
  room.set_revision(state.revision);
  *room.mutable_config() = ShownConfig(state.config);
  room.set_phase(state.phase);
  *room.mutable_host() = state.host;
  ShowSeats(state, room);
  ShowOrder(state, room);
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
  room_fields_ = room.SerializeAsString();
  if (!state.game) return;
  game_field_ = ViewFieldOf(*FindGame(state.config.game_case()));
  game_ = state.game->ViewForAll(state.in_round());
}

void ViewEncoder::Append(int field, const State& state, const std::string& viewer, Time now,
                         std::string& bytes) const {
  std::string own;
  Deadline deadline;
  if (state.game) {
    std::string own_game;
    deadline = state.game->ViewFor(viewer, game_, state.ContextAt(now), state.in_round(), own_game);
    AppendMessageField(game_field_, {game_.fields, own_game}, own);
  }
  if (!state.in_round()) deadline = WaitEnds(state);
  v1::Room rest;
  if (viewer == state.host.id())
    rest.mutable_waiting()->Add(state.waiting.begin(), state.waiting.end());
  if (deadline)
    rest.set_time_left_ms(
        static_cast<int>(std::max(*deadline - state.PlayTime(now), Time(0)).count()));
  AppendMessageField(field, {room_fields_, rest.SerializeAsString(), own}, bytes);
}

v1::Room View(const State& state, const std::string& viewer, Time now) {
  std::string bytes;
  ViewEncoder(state).Append(v1::GetRoomResponse::kRoomFieldNumber, state, viewer, now, bytes);
  v1::GetRoomResponse response;
  static_cast<void>(response.ParseFromString(bytes));  // The encoder has just written them.
  return std::move(*response.mutable_room());
}

v1::RoomSummary Summary(const State& state) {
  v1::RoomSummary summary;
  summary.set_id(state.id);
  summary.set_code(state.code);
  *summary.mutable_config() = ShownConfig(state.config);
  summary.set_phase(state.phase);
  *summary.mutable_host() = state.host;
  summary.set_player_count(static_cast<int>(state.seats.size()));
  summary.set_closed_to_newcomers(state.closed_to_newcomers);
  return summary;
}

v1::Event Project(const Record& record, const std::string& viewer, const Names& names) {
  v1::Event event = record.event();
  if (!viewer.empty() && viewer == event.player().id()) event.MergeFrom(record.hidden().own());
  if (!names.empty()) {
    RenamePlayers(names, event);
    const auto speaker = names.find(event.player().id());
    if (event.has_chat() && speaker != names.end() && speaker->second.hidden)
      event.mutable_chat()->clear_text();
  }
  event.set_text(Describe(event));
  return event;
}

}  // namespace parlour::room
