// How each record changes a room and its people. Those of a match are in apply_match.cc.
#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/absence.h"
#include "server/room/apply_match.h"
#include "server/room/config.h"
#include "server/room/erasure.h"
#include "server/room/naming.h"

namespace parlour::room {
namespace {

void NoteIfSecondPresent(State& state) {
  if (std::ranges::count_if(state.seats, std::not_fn(IsAbsent)) == 2)
    state.second_seat_at = state.clock;
}

void ApplyPresence(State& state, Seat& seat, v1::Presence presence) {
  seat.presence = presence;
  seat.wants_rematch = false;
  if (presence != v1::PRESENCE_HERE) return;
  seat.skip = Skip::kNot;
  seat.has_come = true;
  NoteIfSecondPresent(state);
}

void ApplyHostChanged(State& state, const v1::Player& host) {
  const Seat* old = state.SeatOf(state.host.id());
  if (host.id() == state.absent_host || state.InCharge(host.id())) {
    state.absent_host.clear();
  } else if (state.absent_host.empty() && old != nullptr && IsAbsent(*old)) {
    state.absent_host = state.host.id();
  }
  state.host = host;
}

void EraseFrom(PlayerList& list, const v1::Player& player) {
  std::erase_if(list, [&](const v1::Player& other) { return other.id() == player.id(); });
}

void Vacate(State& state, const v1::Player& player) {
  if (state.in_round() && state.IsMember(player.id())) state.round.left.insert(player.id());
  for (PlayerList* list : {&state.spectators, &state.door.waiting, &state.door.departed})
    EraseFrom(*list, player);
  if (state.SeatOf(player.id()) == nullptr) return;
  if (player.id() == state.absent_host) state.absent_host.clear();
  const std::size_t index = state.SeatIndex(player);
  state.seats.erase(state.seats.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < state.match.next_leader) --state.match.next_leader;
}

void ApplyName(State& state, const std::string& player_id, const RoomName& name) {
  state.order.names[player_id] = name;
  const Names change{{player_id, name}};
  RenamePlayers(change, state.host);
  for (Seat& seat : state.seats) RenamePlayers(change, seat.player);
  for (PlayerList* list :
       {&state.spectators, &state.match.starters, &state.door.waiting, &state.door.departed}) {
    for (v1::Player& player : *list) RenamePlayers(change, player);
  }
  for (v1::Score& score : state.match.scores) RenamePlayers(change, score);
  RenamePlayers(change, state.round.started);
  if (state.round.result) RenamePlayers(change, *state.round.result);
  if (state.match.result) RenamePlayers(change, *state.match.result);
  if (state.game) state.game->Rename(change);
}

RoomName NameIn(const Record& record) {
  return {.name = record.event().player().name(),
          .given = record.name_given(),
          .real = record.hidden().own().player().name()};
}

void ApplyRemoved(State& state, const v1::Player& player, bool hidden) {
  const v1::Player* waiting = FindCalled(state.door.waiting, player.id());
  const Removal removal{
      .name = waiting != nullptr ? RoomName{.name = waiting->name()} : state.NameOf(player),
      .had_joined = waiting == nullptr};
  if (state.match.lineup.contains(player.id())) state.Forfeit(state.host.id());
  Vacate(state, player);
  state.door.admitted.erase(player.id());
  state.alerts.erase(player.id());
  if (!IsBot(player)) state.door.removed[player.id()] = removal;
  if (!hidden) return;
  ApplyName(state, player.id(),
            {.name = kRemovedName,
             .hidden = true,
             .removed = true,
             .real = removal.name.real.empty() ? removal.name.name : removal.name.real});
}

// Somebody who is let back in has no name until a later record gives them one.
void ApplyAdmitted(State& state, const v1::Player& player) {
  Vacate(state, player);
  state.door.admitted.insert(player.id());
  const auto removal = state.door.removed.extract(player.id());
  if (!removal) return;
  if (removal.mapped().had_joined) state.door.departed.push_back(player);
  ApplyName(state, player.id(), {.name = kUnnamed});
}

void ApplyForgotten(State& state, const v1::Player& player) {
  const auto removal = state.door.removed.find(player.id());
  const RoomName name{
      .name = player.name(), .hidden = true, .removed = removal != state.door.removed.end()};
  if (name.removed) removal->second.name = name;
  ApplyName(state, player.id(), name);
  state.alerts.erase(player.id());
  for (PlayerList* list : {&state.door.waiting, &state.door.departed}) EraseFrom(*list, player);
}

// Releases before 2.0.0 stored no role. They let an outsider into a room unless it was held to
// members, and a live room learns the true roles when the server starts.
v1::GroupRole RoleOnJoining(const State& state, const v1::Event& event) {
  if (event.joined().role() != v1::GROUP_ROLE_UNSPECIFIED) return event.joined().role();
  if (state.rules().reserves_seats()) return v1::GROUP_ROLE_MEMBER;
  if (event.player().id() == state.origin.maker) return v1::GROUP_ROLE_ORGANISER;
  return state.order.policy.members_only() ? v1::GROUP_ROLE_MEMBER : v1::GROUP_ROLE_GUEST;
}

void ApplyJoined(State& state, const Record& record, bool spectator) {
  const v1::Player& player = record.event().player();
  const v1::Player* earlier = state.MemberOrDeparted(player.id());
  const RoomName name = NameIn(record);
  const bool renames = name.given || !name.real.empty() ||
                       state.order.names.contains(player.id()) ||
                       (earlier != nullptr && earlier->name() != name.name);
  Vacate(state, player);
  if (!IsBot(player)) {
    state.door.admitted.insert(player.id());
    state.door.removed.erase(player.id());  // An organiser can always return.
    if (!state.origin.group.empty())
      state.door.roles[player.id()] = RoleOnJoining(state, record.event());
  }
  if (spectator) {
    state.spectators.push_back(player);
  } else {
    int colour = 0;
    while (std::ranges::count(state.seats, colour, &Seat::colour) > 0) ++colour;
    // A reserved seat is taken before its player has come.
    state.seats.push_back(
        {.player = player,
         .presence = state.rules().reserves_seats() ? v1::PRESENCE_DISCONNECTED : v1::PRESENCE_HERE,
         .shares_device = record.event().joined().shares_device(),
         .colour = colour});
    state.round.left.erase(player.id());
    NoteIfSecondPresent(state);
  }
  if (renames) ApplyName(state, player.id(), name);
}

void ApplyLeft(State& state, const v1::Player& player) {
  const bool departs = state.IsMember(player.id()) && !state.NameOf(player).hidden;
  state.Forfeit(player.id());
  Vacate(state, player);
  if (departs) state.door.departed.push_back(player);
}

void ApplyCreated(State& state, const Record& record) {
  const v1::Event::RoomCreated& created = record.event().room_created();
  state.id = created.id();
  state.code = created.code();
  state.host = record.event().player();
  state.origin = {.kind = KindOf(created),
                  .maker = state.host.id(),
                  .group = created.group(),
                  .arrangement = created.arrangement(),
                  .is_private = created.private_(),
                  .password_hash = record.password_hash()};
  state.config = WholeConfig(created.config(), record);
  state.asked = AskedIn(record, created.config());
  state.order.policy = created.policy();
  ApplyJoined(state, record, created.spectator());
}

void ApplyToOrder(State& state, const Record& record) {
  const v1::Event& event = record.event();
  const v1::Player& player = event.player();
  switch (event.kind_case()) {
    case v1::Event::kRenamed:
      event.renamed().forgotten() ? ApplyForgotten(state, player)
                                  : ApplyName(state, player.id(), NameIn(record));
      break;
    case v1::Event::kMuted:
      state.order.muted.erase(player.id());
      if (event.muted().muted()) state.order.muted.insert(player.id());
      break;
    case v1::Event::kAskedToJoin:
      state.door.waiting.emplace_back(player).MergeFrom(record.hidden().own().player());
      break;
    case v1::Event::kAdmitted:
      ApplyAdmitted(state, player);
      break;
    case v1::Event::kPolicyChanged:
      state.order.policy = event.policy_changed().policy();
      if (!state.order.policy.approve_newcomers()) state.door.waiting.clear();
      break;
    case v1::Event::kTeamSet:
      state.seats[state.SeatIndex(player)].team = event.team_set().team();
      break;
    case v1::Event::kHandicapSet:
      state.seats[state.SeatIndex(player)].handicap = event.handicap_set().ByteSizeLong() == 0
                                                          ? std::nullopt
                                                          : std::optional(event.handicap_set());
      break;
    default:
      ApplyToMatch(state, record);
  }
}

void ApplyToRoom(State& state, const Record& record) {
  const v1::Event& event = record.event();
  const v1::Player& player = event.player();
  if (!record.device().empty()) state.door.devices[player.id()] = record.device();
  switch (event.kind_case()) {
    case v1::Event::kRoomCreated:
      ApplyCreated(state, record);
      break;
    case v1::Event::kJoined:
      ApplyJoined(state, record, event.joined().spectator());
      break;
    case v1::Event::kLeft:
      ApplyLeft(state, player);
      break;
    case v1::Event::kRemoved:
      ApplyRemoved(state, player, event.removed().hidden());
      break;
    case v1::Event::kRoleChanged:
      state.door.roles[player.id()] = event.role_changed().role();
      break;
    case v1::Event::kPresenceChanged:
      ApplyPresence(state, state.seats[state.SeatIndex(player)],
                    event.presence_changed().presence());
      break;
    case v1::Event::kAlertsSet:
      state.alerts.erase(player.id());
      if (const auto& own = record.hidden().own().alerts_set(); own.has_destination())
        state.alerts[player.id()] = own.destination();
      break;
    case v1::Event::kHostChanged:
      ApplyHostChanged(state, player);
      break;
    case v1::Event::kDoorChanged:
      state.door.closed_to_newcomers = event.door_changed().closed_to_newcomers();
      break;
    default:
      ApplyToOrder(state, record);
  }
}

}  // namespace

void State::Apply(const Record& record) {
  revision = record.event().revision();
  clock = Time(record.clock_ms());
  unix_time = Time(record.event().unix_time_ms());
  if (FindGame(record.event().kind_case()) != nullptr) {
    game->Apply(record, PlayTime(clock));
    moved_unix_time = unix_time;
    round.unreadable = round.unreadable || !record.sealed().empty();
  } else {
    ApplyToRoom(*this, record);
    gone = GoneFrom(*this);
  }
}

}  // namespace parlour::room
