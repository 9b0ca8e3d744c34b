#include "server/room/steps.h"

#include <algorithm>

#include "server/games/catalogue.h"
#include "server/room/absence.h"
#include "server/room/arranged.h"
#include "server/room/config.h"
#include "server/room/marks.h"
#include "server/room/match_result.h"
#include "server/room/starting.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

// The total time for which one match of a contest may be paused.
constexpr Time kLongestPause = std::chrono::seconds(60);

bool IsHere(const State& state, const std::string& player_id) {
  const Seat* seat = state.SeatOf(player_id);
  return seat != nullptr ? IsPersonHere(*seat) : state.IsSpectator(player_id);
}

// A long-running game keeps its host, who is expected to be away for hours.
bool NeedsStandIn(const State& state) {
  const Seat* host = state.SeatOf(state.host.id());
  if (host == nullptr) return !state.IsSpectator(state.host.id());
  return host->presence == v1::PRESENCE_AWAY && !(state.in_round() && state.game->LongRunning());
}

const v1::Player* NewHost(const State& state) {
  const std::string& maker = state.origin.maker;
  if (state.host.id() != maker && state.InCharge(maker) && IsHere(state, maker))
    return state.Member(maker);
  if (IsHere(state, state.absent_host)) return state.Member(state.absent_host);
  if (!NeedsStandIn(state)) return nullptr;
  if (state.rules().hosting == Hosting::kOrganisers) {
    for (const auto& [player_id, role] : state.door.roles) {
      if (role == v1::GROUP_ROLE_ORGANISER && IsHere(state, player_id))
        return state.Member(player_id);
    }
    return nullptr;
  }
  // A host who is away is replaced only by somebody who is present.
  auto seat = std::ranges::find_if(state.seats, IsPersonHere);
  if (seat == state.seats.end() && !state.IsMember(state.host.id()))
    seat = std::ranges::find_if(state.seats, IsPerson);
  return seat == state.seats.end() ? nullptr : &seat->player;
}

// When a paused match resumes by itself, by the room's clock.
Deadline PauseEnds(const State& state) {
  if (!state.pause.at || !state.in_contest()) return std::nullopt;
  return *state.pause.at + kLongestPause - (state.pause.total - state.match.paused_before);
}

bool HasTooFewToGoOn(const State& state) {
  const auto seated = [&](const v1::Player& player) {
    return state.SeatOf(player.id()) != nullptr;
  };
  return state.in_contest() ? std::ranges::count_if(state.match.starters, seated) < 2
                            : state.seats.empty();
}

// Adds what the game does not know to its record of the round's end.
void CompleteRoundEnd(const State& state, Record& record) {
  v1::RoundResult& result = *record.mutable_event()->mutable_round_ended();
  result.set_round(state.round.number);
  *record.mutable_marks_owner() = MarksOwner(state);
  const v1::Arrangement& arrangement = state.origin.arrangement;
  for (v1::Mark& mark : MarksOf(state.round.started, result)) {
    mark.set_title(state.config.title());
    if (arrangement.has_assignment()) {
      mark.set_assignment(arrangement.assignment());
      // The teacher may end a puzzle long after the pupil's last move.
      mark.set_unix_time_ms(state.moved_unix_time.count());
      mark.set_round(arrangement.puzzles_before() + mark.round());
      FindGame(mark.game())->sets.complete_mark(result, arrangement.withholds_solutions(), mark);
    }
    mark.set_room_code(state.code);
    mark.set_match(state.match.number);
    if (state.rules().marks == MarksFor::kTraining)
      *mark.mutable_config() = ShownConfig(state.config);
    *record.add_marks() = std::move(mark);
  }
  if (!arrangement.withholds_solutions()) return;
  result.clear_reveal();
  result.set_withheld(true);
}

Records StepsOfRound(const State& state, Time now, Random& random) {
  if (state.round.unreadable) return Only(EndRoundEarly(state));
  Records records = state.game->Advance(state.ContextAt(now), random);
  if (!records.empty() && records.back().event().has_round_ended()) {
    CompleteRoundEnd(state, records.back());
  }
  return records;
}

}  // namespace

Records NextSteps(const State& state, Time now, Random& random) {
  if (state.closed()) return {};
  if (const v1::Player* host = NewHost(state)) {
    Record record = RecordBy(*host);
    record.mutable_event()->mutable_host_changed();
    return Only(std::move(record));
  }
  if (!state.IsMember(state.host.id()) && std::ranges::none_of(state.seats, IsPerson)) {
    return Closing(state, v1::CLOSE_REASON_EVERYONE_LEFT);
  }
  if (Records arranged = ArrangedSteps(state, now); !arranged.empty()) return arranged;
  if (state.in_match() && HasTooFewToGoOn(state)) return EndMatchEarly(state, {});
  if (Records placed = PlaceInTeam(state, random); !placed.empty()) return placed;
  if (Passed(PauseEnds(state), now)) {
    Record record;
    record.mutable_event()->mutable_resumed();
    return Only(std::move(record));
  }
  if (Records pausing = PauseForAbsence(state); !pausing.empty()) return pausing;
  if (state.pause.at) return {};
  if (state.in_round()) return StepsOfRound(state, now, random);
  const bool waited = Passed(WaitEnds(state), state.PlayTime(now));
  if (!state.in_match()) return StartIfAgreed(state, now);
  if (state.match.round == state.match.rounds) return Only(MatchEnding(state, false));
  return state.match.round == 0 || waited ? Only(NextRound(state)) : Records();
}

Deadline WaitEnds(const State& state) {
  const std::chrono::seconds wait(state.config.pause_seconds());
  if (state.phase == v1::ROOM_PHASE_BETWEEN_ROUNDS)
    return state.config.wait_for_host() ? std::nullopt : Deadline(state.round.ended_at + wait);
  return state.awaits_second_seat() ? QuickMatchStartsAt(state) : WalkoverAt(state);
}

Deadline NextStepAt(const State& state) {
  if (state.pause.at) return PauseEnds(state);
  if (state.in_round() && state.round.unreadable) return state.clock;
  const Deadline due = state.in_round() ? state.game->NextDeadline() : WaitEnds(state);
  return due ? Deadline(*due + state.pause.total) : std::nullopt;
}

Record NextRound(const State& state) {
  Record record;
  auto& started = *record.mutable_event()->mutable_round_started();
  started.set_round(state.round.number + 1);
  started.set_match_round(state.match.round + 1);
  started.set_match_rounds(state.match.rounds);
  std::vector<const Seat*> order;  // From the seat whose turn it is to lead.
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    if (state.PlaysInMatch(state.seats[at])) *started.add_players() = state.seats[at].player;
    if (const Seat& seat = state.seats[at]; seat.handicap) {
      v1::Seat& helped = *started.add_handicapped();
      *helped.mutable_player() = seat.player;
      *helped.mutable_handicap() = *seat.handicap;
    }
    const Seat& next = state.seats[(state.match.next_leader + at) % state.seats.size()];
    if (state.PlaysInMatch(next)) order.push_back(&next);
  }
  const auto leader = std::ranges::find_if(
      order, [&](const Seat* seat) { return !state.gone.contains(seat->player.id()); });
  *started.mutable_leader() = (leader == order.end() ? order.front() : *leader)->player;
  return record;
}

Record EndRoundEarly(const State& state) {
  Record record =
      state.round.unreadable ? VoidRound(v1::VOID_REASON_KEY_LOST) : state.game->EndRound();
  CompleteRoundEnd(state, record);
  // Training is endless, so a player always leaves it with a puzzle unfinished.
  if (state.rules().marks == MarksFor::kTraining) record.clear_marks_owner();
  return record;
}

Records EndMatchEarly(State state, const v1::Player& ender) {
  Records records;
  state.Forfeit(ender.id());
  if (state.in_round()) state.Apply(records.emplace_back(EndRoundEarly(state)));
  Record& ending = records.emplace_back(MatchEnding(state, true));
  if (!ender.id().empty()) *ending.mutable_event()->mutable_player() = ender;
  return records;
}

Records Closing(const State& state, v1::CloseReason reason) {
  Records records;
  // A match that is ended is listed, with its mark sheet.
  if (state.in_match() &&
      (state.rules().start == Start::kByHost || !state.match.forfeited.empty())) {
    records = EndMatchEarly(state, {});
  } else if (state.in_round()) {
    records.push_back(EndRoundEarly(state));
  }
  records.emplace_back().mutable_event()->mutable_room_closed()->set_reason(reason);
  return records;
}

}  // namespace parlour::room
