#include "server/room/view.h"

#include "server/games/catalogue.h"
#include "server/games/wire.h"
#include "server/room/absence.h"
#include "server/room/audience.h"
#include "server/room/causes.h"
#include "server/room/config.h"
#include "server/room/describe.h"
#include "server/room/match_result.h"
#include "server/room/steps.h"
#include "server/room/teams.h"

namespace parlour::room {

namespace {

void ShowSeats(const State& state, const std::set<std::string>& awaited, v1::Room& room) {
  for (const Seat& seat : state.seats) {
    auto& shown = *room.add_seats();
    *shown.mutable_player() = seat.player;
    shown.set_score(state.ScoreOf(seat.player.id()));
    shown.set_presence(seat.presence);
    shown.set_team(seat.team);
    shown.set_guest(state.RoleOf(seat.player.id()) == v1::GROUP_ROLE_GUEST);
    if (seat.handicap) *shown.mutable_handicap() = *seat.handicap;
    shown.set_awaited(awaited.contains(seat.player.id()));
    shown.set_skipped(state.in_round() && state.gone.contains(seat.player.id()));
    shown.set_wants_rematch(seat.wants_rematch);
    shown.set_colour(seat.colour);
    if (const auto wins = state.wins.find(seat.player.id()); wins != state.wins.end())
      shown.set_wins(wins->second);
  }
}

void ShowPolicyAndTeams(const State& state, v1::Room& room) {
  if (state.order.policy.ByteSizeLong() > 0) *room.mutable_policy() = state.order.policy;
  if (state.rules().hosting == Hosting::kOrganisers)
    room.mutable_policy()->set_members_only(!AdmitsGuests(state));
  for (v1::Team& team : TeamStandings(state)) *room.add_teams() = std::move(team);
  for (const std::string& muted : state.order.muted) {
    if (const v1::Player* member = state.Member(muted)) *room.add_muted() = *member;
  }
  room.set_group(state.origin.group);
  if (state.rules().reserves_seats()) *room.mutable_arrangement() = state.origin.arrangement;
}

void ShowToHost(const State& state, v1::Room& room) {
  constexpr std::ptrdiff_t kMostListed = 100;
  const PlayerList& departed = state.door.departed;
  const PlayerList removed = state.Removed();
  room.set_may_host(true);
  if (!state.in_match()) *room.mutable_asked() = state.asked;
  room.mutable_waiting()->Add(state.door.waiting.begin(), state.door.waiting.end());
  room.mutable_departed()->Add(departed.end() - std::min(std::ssize(departed), kMostListed),
                               departed.end());
  room.mutable_removed()->Add(removed.begin(),
                              removed.begin() + std::min(std::ssize(removed), kMostListed));
}

void ShowRealNames(const State& state, v1::Room& room) {
  constexpr int kMostListed = 500;
  room.set_in_charge(true);
  for (const auto& [player_id, name] : state.order.names) {
    if (name.real.empty() || name.real == name.name) continue;
    if (room.real_names_size() >= kMostListed && !state.IsMember(player_id)) continue;
    v1::Player& player = *room.add_real_names();
    player.set_id(player_id);
    player.set_name(name.real);
  }
}

}  // namespace

ViewEncoder::ViewEncoder(const State& state)
    : revision_(state.revision), awaited_(AwaitedIn(state)) {
  v1::Room room;
  room.set_id(state.id);
  room.set_code(state.code);
  room.set_revision(state.revision);
  *room.mutable_config() = ShownConfig(state.config);
  room.set_phase(state.phase);
  *room.mutable_host() = state.host;
  ShowSeats(state, awaited_, room);
  if (state.pause.at || std::ranges::none_of(room.seats(), [](const v1::Seat& seat) {
        return seat.awaited() && seat.presence() == v1::PRESENCE_AWAY;
      }))
    awaited_.clear();
  ShowPolicyAndTeams(state, room);
  room.mutable_spectators()->Add(state.spectators.begin(), state.spectators.end());
  room.set_private_(state.origin.is_private);
  room.set_password_protected(!state.origin.password_hash.empty());
  room.set_closed_to_newcomers(state.door.closed_to_newcomers);
  room.set_kind(state.origin.kind);
  room.set_quick_match(state.rules().start == Start::kWhenTwoSit);
  room.set_paused(state.pause.at.has_value());
  room.set_match(state.match.number);
  room.set_round(state.round.number);
  room.set_match_round(state.match.round);
  room.set_match_rounds(state.match.rounds);
  if (state.round.result) WordVoidReason(*room.mutable_round_result() = *state.round.result);
  if (state.match.result)
    LeaveOutRemoved(state.order.names, *room.mutable_match_result() = *state.match.result);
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
  rest.set_role(state.RoleOf(viewer));
  rest.set_may_go_on(!awaited_.empty() && MayGoOn(state, awaited_, viewer));
  if (state.MayHost(viewer)) ShowToHost(state, rest);
  if (state.InCharge(viewer)) ShowRealNames(state, rest);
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
  summary.set_closed_to_newcomers(state.door.closed_to_newcomers);
  summary.set_group(state.origin.group);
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
    if (event.has_match_ended()) LeaveOutRemoved(names, *event.mutable_match_ended());
  }
  if (event.has_round_ended()) WordVoidReason(*event.mutable_round_ended());
  if (event.has_room_closed())
    event.mutable_room_closed()->set_cause(std::string(SentenceFor(event.room_closed().reason())));
  event.set_text(Describe(event));
  return event;
}

}  // namespace parlour::room
