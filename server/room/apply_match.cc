#include "server/room/apply_match.h"

#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/config.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

void AddPoints(State& state, const v1::Player& player, int points) {
  std::vector<v1::Score>& scores = state.match.scores;
  auto score = std::ranges::find_if(
      scores, [&](const v1::Score& kept) { return kept.player().id() == player.id(); });
  if (score == scores.end()) {
    score = scores.emplace(score);
    *score->mutable_player() = player;
  }
  score->set_points(score->points() + points);
}

void ApplyMatchStarted(State& state, const v1::Event::MatchStarted& started) {
  state.game = GameValue(FindGame(state.config.game_case())->start(state.config));
  state.phase = v1::ROOM_PHASE_BETWEEN_ROUNDS;
  state.match = {
      .number = started.match(),
      .started_revision = state.revision,
      .rounds = started.rounds(),
      .next_leader = state.SeatOf(state.host.id()) == nullptr ? 0 : state.SeatIndex(state.host),
      .paused_before = state.pause.total};
  state.changed_at.match_start = state.revision;
  for (Seat& seat : state.seats) {
    seat.wants_rematch = seat.declines_rematch = false;
    state.match.lineup.insert(seat.player.id());
    // Releases before 2.0.0 listed nobody as absent, and left out those who were away.
    if (IsBot(seat.player) || seat.presence == v1::PRESENCE_AWAY ||
        std::ranges::count(started.absent(), seat.player.id(), &v1::Player::id) > 0)
      continue;
    state.match.starters.push_back(seat.player);
  }
}

void ApplyConfigChanged(State& state, const v1::RoomConfig& config) {
  if (config.teams() != state.config.teams()) {
    for (Seat& seat : state.seats) seat.team = 0;
  }
  for (Seat& seat : state.seats) seat.wants_rematch = false;
  state.changed_at.config = state.revision;
  state.config = config;
  state.phase = v1::ROOM_PHASE_LOBBY;
  state.game = {};
  state.match = {.number = state.match.number};
  state.round.result.reset();
}

void EndPause(State& state) {
  state.pause.total += state.clock - state.pause.at.value_or(state.clock);
  state.pause.at.reset();
}

void ApplyRoundStarted(State& state, const v1::Event::RoundStarted& started) {
  state.phase = v1::ROOM_PHASE_ROUND;
  state.round = {.number = started.round()};
  state.changed_at.round_start = state.revision;
  for (Seat& seat : state.seats) {
    if (seat.presence == v1::PRESENCE_AWAY && seat.skip == Skip::kNot)
      seat.skip = Skip::kAwayAtStart;
  }
  state.round.started = started;
  state.match.round = started.match_round();
  state.match.next_leader = state.SeatIndex(started.leader()) + 1;
  state.match.assisted = state.match.assisted || !started.handicapped().empty();
  for (const auto& player : started.players()) AddPoints(state, player, 0);
  state.game->StartRound(started, state.PlayTime(state.clock));
  if (state.game->LeaderSets()) ++state.match.turns_as_setter[started.leader().id()];
}

void ApplyRoundEnded(State& state, const v1::RoundResult& result) {
  state.phase = v1::ROOM_PHASE_BETWEEN_ROUNDS;
  state.round.ended_at = state.PlayTime(state.clock);
  state.round.result = result;
  state.changed_at.round_end = state.revision;
  state.match.assisted = state.match.assisted || !result.hinted().empty();
  AddTeamPoints(state, result);
  for (const auto& score : result.scores()) AddPoints(state, score.player(), score.points());
}

void AddToSeries(State& state, const v1::MatchResult& result) {
  const bool decided = !result.ended_early() || !result.forfeited().empty();
  if (decided && result.scores_size() > 1 && result.winners_size() == 1)
    ++state.wins[result.winners(0).id()];
}

}  // namespace

void ApplyToMatch(State& state, const Record& record) {
  const v1::Event& event = record.event();
  switch (event.kind_case()) {
    case v1::Event::kConfigChanged:
      ApplyConfigChanged(state, WholeConfig(event.config_changed().config(), record));
      state.asked = AskedIn(record, event.config_changed().config());
      state.config_set_by = event.player().id();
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
      state.pause.at = state.clock;
      state.pause.by_itself = !event.has_player();
      state.changed_at.pause = state.revision;
      break;
    case v1::Event::kWentOnWithout:
      state.seats[state.SeatIndex(event.player())].skip = Skip::kByChoice;
      break;
    case v1::Event::kRematchAsked: {
      Seat& seat = state.seats[state.SeatIndex(event.player())];
      seat.declines_rematch = event.rematch_asked().withdrawn();
      seat.wants_rematch = !seat.declines_rematch;
      break;
    }
    case v1::Event::kResumed:
      EndPause(state);
      break;
    case v1::Event::kMatchEnded:
      EndPause(state);
      state.phase = v1::ROOM_PHASE_MATCH_OVER;
      state.match.result = event.match_ended();
      AddToSeries(state, event.match_ended());
      break;
    case v1::Event::kRoomClosed:
      EndPause(state);
      state.phase = v1::ROOM_PHASE_CLOSED;
      break;
    default:
      break;
  }
}

}  // namespace parlour::room
