#include "server/room/state.h"

#include <algorithm>

#include "common/base/text.h"
#include "server/games/catalogue.h"

namespace parlour::room {
namespace {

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
  std::erase_if(state.spectators,
                [&](const v1::Player& spectator) { return spectator.id() == player.id(); });
  if (state.SeatOf(player.id()) == nullptr) return;
  const std::size_t index = SeatIndex(state, player);
  state.seats.erase(state.seats.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < state.next_leader) --state.next_leader;
  if (state.in_round()) state.left_this_round.insert(player.id());
}

void ApplyJoined(State& state, const v1::Player& player, bool spectator) {
  Vacate(state, player);
  if (!IsBot(player)) state.admitted.insert(player.id());
  if (spectator) {
    state.spectators.push_back(player);
  } else {
    state.seats.push_back({.player = player});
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
  for (const auto& player : started.players()) AddPoints(state, player, 0);
  state.game->StartRound(started, state.PlayTime(state.clock));
  if (state.game->LeaderSets()) ++state.turns_as_setter[started.leader().id()];
}

void ApplyRoundEnded(State& state, const v1::RoundResult& result) {
  state.phase = v1::ROOM_PHASE_BETWEEN_ROUNDS;
  state.round_ended_at = state.PlayTime(state.clock);
  state.round_result = result;
  for (const auto& score : result.scores()) AddPoints(state, score.player(), score.points());
}

void ApplyToMatch(State& state, const v1::Event& event) {
  switch (event.kind_case()) {
    case v1::Event::kConfigChanged:
      ApplyConfigChanged(state, event.config_changed().config());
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

void ApplyToRoom(State& state, const Record& record) {
  const v1::Event& event = record.event();
  switch (event.kind_case()) {
    case v1::Event::kRoomCreated:
      state.id = event.room_created().id();
      state.code = event.room_created().code();
      state.config = event.room_created().config();
      state.is_private = event.room_created().private_();
      state.password_hash = record.password_hash();
      state.host = event.player();
      state.quick_match = event.room_created().quick_match();
      ApplyJoined(state, event.player(), event.room_created().spectator());
      break;
    case v1::Event::kRoomClosed:
      EndPause(state);
      state.phase = v1::ROOM_PHASE_CLOSED;
      break;
    case v1::Event::kJoined:
      ApplyJoined(state, event.player(), event.joined().spectator());
      break;
    case v1::Event::kLeft:
      state.Forfeit(event.player().id());
      Vacate(state, event.player());
      break;
    case v1::Event::kRemoved:
      if (state.lineup.contains(event.player().id())) state.Forfeit(state.host.id());
      Vacate(state, event.player());
      state.admitted.erase(event.player().id());
      state.alerts.erase(event.player().id());
      if (!IsBot(event.player())) state.removed.insert(event.player().id());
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
      ApplyToMatch(state, event);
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

const v1::Player* State::MemberCalled(const std::string& id_or_name) const {
  const std::string name = Folded(id_or_name);
  const auto called = [&](const v1::Player& player) {
    return player.id() == id_or_name || Folded(player.name()) == name;
  };
  if (const auto seat = std::ranges::find_if(seats, called, &Seat::player); seat != seats.end())
    return &seat->player;
  const auto spectator = std::ranges::find_if(spectators, called);
  return spectator == spectators.end() ? nullptr : &*spectator;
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
