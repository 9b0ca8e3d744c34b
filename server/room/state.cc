#include "server/room/state.h"

#include <algorithm>

#include "common/base/text.h"
#include "server/games/catalogue.h"
#include "server/room/erasure.h"
#include "server/room/naming.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

auto Called(const std::string& id_or_name) {
  return [&id_or_name, name = Folded(id_or_name)](const v1::Player& player) {
    return player.id() == id_or_name || Folded(player.name()) == name;
  };
}

std::size_t SeatIndex(const State& state, const v1::Player& player) {
  return static_cast<std::size_t>(state.SeatOf(player.id()) - state.seats.data());
}

// Players who are away are skipped, unless every person is away. Then the game waits for them all.
void RecountGone(State& state) {
  state.gone = state.left_this_round;
  const auto away = [](const Seat& seat) { return seat.presence == v1::PRESENCE_AWAY; };
  const auto kept_waiting = [&](const Seat& seat) { return !away(seat) && !IsBot(seat.player); };
  if (std::ranges::none_of(state.seats, kept_waiting)) return;
  for (const Seat& seat : state.seats) {
    if (away(seat)) state.gone.insert(seat.player.id());
  }
}

void Vacate(State& state, const v1::Player& player) {
  if (state.in_round() && state.IsMember(player.id())) state.left_this_round.insert(player.id());
  for (PlayerList* list : {&state.spectators, &state.waiting})
    std::erase_if(*list, [&](const v1::Player& other) { return other.id() == player.id(); });
  if (state.SeatOf(player.id()) == nullptr) return;
  const std::size_t index = SeatIndex(state, player);
  state.seats.erase(state.seats.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < state.next_leader) --state.next_leader;
}

void ApplyName(State& state, const std::string& player_id, const RoomName& name) {
  state.names[player_id] = name;
  const Names change{{player_id, name}};
  RenamePlayers(change, state.host);
  for (Seat& seat : state.seats) RenamePlayers(change, seat.player);
  for (PlayerList* list : {&state.spectators, &state.starters, &state.waiting}) {
    for (v1::Player& player : *list) RenamePlayers(change, player);
  }
  for (v1::Score& score : state.scores) RenamePlayers(change, score);
  if (state.round_started) RenamePlayers(change, *state.round_started);
  if (state.round_result) RenamePlayers(change, *state.round_result);
  if (state.match_result) RenamePlayers(change, *state.match_result);
  if (state.game) state.game->Rename(change);
}

void ApplyRemoved(State& state, const v1::Player& player, bool hidden) {
  if (state.lineup.contains(player.id())) state.Forfeit(state.host.id());
  Vacate(state, player);
  state.admitted.erase(player.id());
  state.alerts.erase(player.id());
  if (!IsBot(player)) state.removed.insert(player.id());
  if (hidden) ApplyName(state, player.id(), {.name = kRemovedName, .hidden = true});
}

void ApplyForgotten(State& state, const v1::Player& player) {
  state.alerts.erase(player.id());
  std::erase_if(state.waiting, [&](const v1::Player& other) { return other.id() == player.id(); });
  if (state.round_result) DropNameFromVoidCause(*state.round_result);
}

v1::RoomConfig WholeConfig(v1::RoomConfig shown, const Record& record) {
  shown.MergeFrom(record.hidden().secret_options());
  return shown;
}

void ApplyJoined(State& state, const v1::Player& player, bool spectator) {
  Vacate(state, player);
  if (!IsBot(player)) state.admitted.insert(player.id());
  if (spectator) {
    state.spectators.push_back(player);
  } else {
    // A reserved seat is taken before its player has come.
    state.seats.push_back(
        {.player = player,
         .presence = state.arrangement ? v1::PRESENCE_DISCONNECTED : v1::PRESENCE_HERE});
    state.left_this_round.erase(player.id());
    if (state.seats.size() == 2) state.second_seat_at = state.clock;
  }
}

void AddPoints(State& state, const v1::Player& player, int points) {
  auto score = std::ranges::find_if(
      state.scores, [&](const v1::Score& kept) { return kept.player().id() == player.id(); });
  if (score == state.scores.end()) {
    score = state.scores.emplace(score);
    *score->mutable_player() = player;
  }
  score->set_points(score->points() + points);
}

void ApplyMatchStarted(State& state, const v1::Event::MatchStarted& started) {
  state.game = GameValue(FindGame(state.config.game_case())->start(state.config));
  state.phase = v1::ROOM_PHASE_BETWEEN_ROUNDS;
  state.match = started.match();
  state.match_rounds = started.rounds();
  state.match_round = 0;
  state.match_started_revision = state.revision;
  state.next_leader = state.IsSpectator(state.host.id()) ? 0 : SeatIndex(state, state.host);
  state.starters.clear();
  state.lineup.clear();
  state.forfeited.clear();
  state.turns_as_setter.clear();
  state.assisted = false;
  state.team_points.clear();
  state.paused_before_match = state.paused_for;
  for (const Seat& seat : state.seats) {
    state.lineup.insert(seat.player.id());
    if (IsBot(seat.player) || seat.presence == v1::PRESENCE_AWAY) continue;
    state.starters.push_back(seat.player);
  }
  state.scores.clear();
  state.match_result.reset();
}

void ApplyConfigChanged(State& state, const v1::RoomConfig& config) {
  if (config.teams() != state.config.teams()) {
    for (Seat& seat : state.seats) seat.team = 0;
  }
  state.team_points.clear();
  state.config = config;
  state.phase = v1::ROOM_PHASE_LOBBY;
  state.game = {};
  state.match_round = 0;
  state.match_rounds = 0;
  state.scores.clear();
  state.round_result.reset();
  state.match_result.reset();
}

void EndPause(State& state) {
  state.paused_for += state.clock - state.paused_at.value_or(state.clock);
  state.paused_at.reset();
}

void ApplyRoundStarted(State& state, const v1::Event::RoundStarted& started) {
  state.phase = v1::ROOM_PHASE_ROUND;
  state.round = started.round();
  state.match_round = started.match_round();
  state.next_leader = SeatIndex(state, started.leader()) + 1;
  state.left_this_round.clear();
  state.round_result.reset();
  state.round_unreadable = false;
  state.assisted = state.assisted || !started.handicapped().empty();
  if (state.config.teams() > 0 || !state.group.empty() || state.arrangement)
    state.round_started = started;
  for (const auto& player : started.players()) AddPoints(state, player, 0);
  state.game->StartRound(started, state.PlayTime(state.clock));
  if (state.game->LeaderSets()) ++state.turns_as_setter[started.leader().id()];
}

void ApplyRoundEnded(State& state, const v1::RoundResult& result) {
  state.phase = v1::ROOM_PHASE_BETWEEN_ROUNDS;
  state.round_ended_at = state.PlayTime(state.clock);
  state.round_result = result;
  state.assisted = state.assisted || !result.hinted().empty();
  AddTeamPoints(state, result);
  for (const auto& score : result.scores()) AddPoints(state, score.player(), score.points());
}

void ApplyToMatch(State& state, const Record& record) {
  const v1::Event& event = record.event();
  switch (event.kind_case()) {
    case v1::Event::kConfigChanged:
      ApplyConfigChanged(state, WholeConfig(event.config_changed().config(), record));
      break;
    case v1::Event::kMatchStarted:
      ApplyMatchStarted(state, event.match_started());
      break;
    case v1::Event::kRoundStarted:
      ApplyRoundStarted(state, event.round_started());
      break;
    case v1::Event::kRoundEnded:
      state.Forfeit(event.player().id());  // The event has a player only if the host ended it.
      ApplyRoundEnded(state, event.round_ended());
      break;
    case v1::Event::kPaused:
      state.paused_at = state.clock;
      break;
    case v1::Event::kResumed:
      EndPause(state);
      break;
    case v1::Event::kMatchEnded:
      EndPause(state);
      state.phase = v1::ROOM_PHASE_MATCH_OVER;
      state.match_result = event.match_ended();
      break;
    default:
      break;
  }
}

void ApplyToOrder(State& state, const Record& record) {
  const v1::Event& event = record.event();
  const v1::Player& player = event.player();
  switch (event.kind_case()) {
    case v1::Event::kRenamed:
      ApplyName(state, player.id(),
                {.name = player.name(),
                 .given = record.name_given(),
                 .hidden = event.renamed().forgotten()});
      if (event.renamed().forgotten()) ApplyForgotten(state, player);
      break;
    case v1::Event::kMuted:
      state.muted.erase(player.id());
      if (event.muted().muted()) state.muted.insert(player.id());
      break;
    case v1::Event::kAskedToJoin:
      state.waiting.emplace_back(player).MergeFrom(record.hidden().own().player());
      break;
    case v1::Event::kAdmitted:
      Vacate(state, player);
      state.admitted.insert(player.id());
      break;
    case v1::Event::kPolicyChanged:
      state.policy = event.policy_changed().policy();
      if (!state.policy.approve_newcomers()) state.waiting.clear();
      break;
    case v1::Event::kTeamSet:
      state.seats[SeatIndex(state, player)].team = event.team_set().team();
      break;
    case v1::Event::kHandicapSet:
      state.seats[SeatIndex(state, player)].handicap = event.handicap_set().ByteSizeLong() == 0
                                                           ? std::nullopt
                                                           : std::optional(event.handicap_set());
      break;
    default:
      ApplyToMatch(state, record);
  }
}

void ApplyToRoom(State& state, const Record& record) {
  if (!record.device().empty()) state.devices[record.event().player().id()] = record.device();
  const v1::Event& event = record.event();
  switch (event.kind_case()) {
    case v1::Event::kRoomCreated:
      state.id = event.room_created().id();
      state.code = event.room_created().code();
      state.config = WholeConfig(event.room_created().config(), record);
      state.policy = event.room_created().policy();
      state.group = event.room_created().group();
      state.is_private = event.room_created().private_();
      state.password_hash = record.password_hash();
      state.host = event.player();
      state.quick_match = event.room_created().quick_match();
      if (event.room_created().has_arrangement())
        state.arrangement = event.room_created().arrangement();
      ApplyJoined(state, event.player(), event.room_created().spectator());
      break;
    case v1::Event::kRoomClosed:
      EndPause(state);
      state.phase = v1::ROOM_PHASE_CLOSED;
      break;
    case v1::Event::kJoined:
      ApplyJoined(state, event.player(), event.joined().spectator());
      if (record.name_given() || state.names.contains(event.player().id()))
        ApplyName(state, event.player().id(),
                  {.name = event.player().name(), .given = record.name_given()});
      break;
    case v1::Event::kLeft:
      state.Forfeit(event.player().id());
      Vacate(state, event.player());
      break;
    case v1::Event::kRemoved:
      ApplyRemoved(state, event.player(), event.removed().hidden());
      break;
    case v1::Event::kPresenceChanged:
      state.seats[SeatIndex(state, event.player())].presence = event.presence_changed().presence();
      break;
    case v1::Event::kAlertsSet:
      state.alerts.erase(event.player().id());
      if (const auto& own = record.hidden().own().alerts_set(); own.has_destination()) {
        state.alerts[event.player().id()] = own.destination();
      }
      break;
    case v1::Event::kHostChanged:
      state.host = event.player();
      break;
    case v1::Event::kDoorChanged:
      state.closed_to_newcomers = event.door_changed().closed_to_newcomers();
      break;
    default:
      ApplyToOrder(state, record);
  }
}

}  // namespace

const Seat* State::SeatOf(const std::string& player_id) const {
  const auto found =
      std::ranges::find_if(seats, [&](const Seat& seat) { return seat.player.id() == player_id; });
  return found == seats.end() ? nullptr : &*found;
}

bool State::IsSpectator(const std::string& player_id) const {
  return std::ranges::any_of(spectators,
                             [&](const v1::Player& player) { return player.id() == player_id; });
}

bool State::IsMember(const std::string& player_id) const {
  return SeatOf(player_id) != nullptr || IsSpectator(player_id);
}

const v1::Player* State::Member(const std::string& player_id) const {
  if (const Seat* seat = SeatOf(player_id)) return &seat->player;
  const auto spectator = std::ranges::find(spectators, player_id, &v1::Player::id);
  return spectator == spectators.end() ? nullptr : &*spectator;
}

const v1::Player* FindCalled(const PlayerList& players, const std::string& id_or_name) {
  const auto found = std::ranges::find_if(players, Called(id_or_name));
  return found == players.end() ? nullptr : &*found;
}

const v1::Player* State::MemberCalled(const std::string& id_or_name) const {
  const auto seat = std::ranges::find_if(seats, Called(id_or_name), &Seat::player);
  return seat != seats.end() ? &seat->player : FindCalled(spectators, id_or_name);
}

int State::ScoreOf(const std::string& player_id) const {
  const auto found = std::ranges::find_if(
      scores, [&](const v1::Score& score) { return score.player().id() == player_id; });
  return found == scores.end() ? 0 : found->points();
}

int State::CountContenders() const {
  return static_cast<int>(std::ranges::count_if(starters, [this](const v1::Player& player) {
    return SeatOf(player.id()) != nullptr && !forfeited.contains(player.id());
  }));
}

void State::Forfeit(const std::string& player_id) {
  if (between_strangers() && CountContenders() > 1 &&
      std::ranges::count(starters, player_id, &v1::Player::id) > 0) {
    forfeited.insert(player_id);
  }
}

void State::Apply(const Record& record) {
  revision = record.event().revision();
  clock = Time(record.clock_ms());
  if (FindGame(record.event().kind_case()) != nullptr) {
    game->Apply(record, PlayTime(clock));
    round_unreadable = round_unreadable || !record.sealed().empty();
  } else {
    ApplyToRoom(*this, record);
    RecountGone(*this);
  }
}

}  // namespace parlour::room
