#include "server/service/tournaments/progress.h"

#include <algorithm>
#include <array>

#include "common/crypto/digest.h"
#include "server/room/absence.h"
#include "server/service/rooms/new_room.h"
#include "server/service/tournaments/rules.h"

namespace parlour::tournament {
namespace {

using BySide = std::array<bool, 2>;

v1::PairingResult Comparing(std::strong_ordering first_to_second) {
  if (std::is_eq(first_to_second)) return v1::PAIRING_RESULT_DRAW;
  return std::is_gt(first_to_second) ? v1::PAIRING_RESULT_FIRST_WON : v1::PAIRING_RESULT_SECOND_WON;
}

// At most one side came. One that did not, and had not forfeited, is not waited for again.
void SetWalkover(v1::Tournament& tournament, v1::Pairing& pairing, BySide came) {
  pairing.set_walkover(true);
  pairing.set_result(v1::PAIRING_RESULT_BOTH_LOST);
  if (came[0]) pairing.set_result(v1::PAIRING_RESULT_FIRST_WON);
  if (came[1]) pairing.set_result(v1::PAIRING_RESULT_SECOND_WON);
  for (const int at : {0, 1}) {
    if (!came.at(at) && !pairing.sides(at).forfeited())
      tournament.mutable_entrants(pairing.sides(at).entrant())->set_absent(true);
  }
}

void AddFigures(v1::Pairing::Side& side, const v1::Mark& mark) {
  if (mark.has_attempts()) {
    side.set_attempts(side.attempts() + mark.attempts());
    side.set_attempt_rounds(side.attempt_rounds() + 1);
  }
  if (mark.has_time_ms() && (mark.solved() || mark.points() > 0)) {
    side.set_time_ms(side.time_ms() + mark.time_ms());
    side.set_timed_rounds(side.timed_rounds() + 1);
  }
}

// It compares the sides as the ratings do, so that the two agree.
void SetPlayedResult(v1::Tournament& tournament, v1::Pairing& pairing, BySide here) {
  const auto standing = [&](int at) {
    return std::pair(!pairing.sides(at).forfeited(), pairing.sides(at).points());
  };
  pairing.set_result(Comparing(standing(0) <=> standing(1)));
  if (pairing.result() != v1::PAIRING_RESULT_DRAW) return;
  if (!here[0] && !here[1] && pairing.sides(0).points() == 0) {
    pairing.set_result(v1::PAIRING_RESULT_BOTH_LOST);
    for (const v1::Pairing::Side& side : pairing.sides())
      tournament.mutable_entrants(side.entrant())->set_absent(true);
  } else if (IsKnockout(tournament)) {
    const auto merit = [&](int at) {
      const v1::Pairing::Side& side = pairing.sides(at);
      return std::tuple(side.timed_rounds(), -side.time_ms(), here.at(at), -side.entrant());
    };
    pairing.set_result(Comparing(merit(0) <=> merit(1)));
    pairing.set_by_tie_break(true);
  }
}

// Marks a side that has been withdrawn, and returns which sides may still come.
BySide NoteExpected(const v1::Tournament& tournament, v1::Pairing& pairing) {
  BySide expected{};
  for (const int at : {0, 1}) {
    v1::Pairing::Side& side = *pairing.mutable_sides(at);
    const v1::Entrant& entrant = tournament.entrants(side.entrant());
    if (entrant.withdrawn() && !side.forfeited()) {
      side.set_forfeited(true);
      side.set_withdrew(true);
    }
    expected.at(at) = !side.forfeited() && !entrant.absent();
  }
  return expected;
}

void GiveRoomsAndWalkovers(v1::Tournament& tournament, Deadline& walkovers_end, Time now,
                           Random& random) {
  bool waiting = false;
  for (v1::Pairing& pairing : *tournament.mutable_rounds()->rbegin()->mutable_pairings()) {
    if (!AwaitsWalkover(pairing)) continue;
    const auto [first, second] = NoteExpected(tournament, pairing);
    if (first && second) {
      pairing.set_room_id(ToHex(random.Bytes(kRoomIdBytes)));
      pairing.set_in_play(true);
    } else if (first == second || Passed(walkovers_end, now)) {
      SetWalkover(tournament, pairing, {});
    } else {
      waiting = true;
    }
  }
  const Time wait = std::chrono::seconds(tournament.options().wait_seconds());
  walkovers_end = waiting ? Deadline(walkovers_end.value_or(now + wait)) : std::nullopt;
}

void AddRound(v1::Tournament& tournament, const Round& round) {
  v1::TournamentRound& added = *tournament.add_rounds();
  for (const Pair& pair : round) {
    v1::Pairing& pairing = *added.add_pairings();
    pairing.set_result(static_cast<v1::PairingResult>(pair.outcome));
    for (const int entrant : {pair.first, pair.second}) {
      if (entrant != kBye) pairing.add_sides()->set_entrant(entrant);
    }
  }
}

// Begins the break if it has not begun. After a restart, no more than a whole break is left of it.
bool BreakIsOver(v1::Tournament& tournament, Deadline& break_ends, Moment moment) {
  const Time length = std::chrono::seconds(tournament.options().break_seconds());
  if (tournament.next_round_unix_time_ms() == 0) {
    tournament.set_next_round_unix_time_ms((moment.unix_time + length).count());
    break_ends.reset();
  }
  const Time left = Time(tournament.next_round_unix_time_ms()) - moment.unix_time;
  if (!break_ends) break_ends = moment.now + std::clamp(left, Time(), length);
  return Passed(break_ends, moment.now);
}

}  // namespace

void RecordResult(v1::Tournament& tournament, v1::Pairing& pairing, const room::State& room,
                  std::span<const v1::Mark> marks) {
  const bool began = room.match.number > 0;
  BySide here{};
  BySide came{};
  for (const int at : {0, 1}) {
    v1::Pairing::Side& side = *pairing.mutable_sides(at);
    const v1::Entrant& entrant = tournament.entrants(side.entrant());
    const std::string& id = entrant.player().id();
    const room::Seat* seat = room.SeatOf(id);
    side.set_forfeited(room.match.result ? std::ranges::count(room.match.result->forfeited(), id,
                                                              &v1::Player::id) > 0
                                         : seat == nullptr || entrant.withdrawn());
    side.set_withdrew(side.forfeited() && entrant.withdrawn());
    here.at(at) = !side.forfeited() && seat != nullptr && !room::IsAbsent(*seat);
    came.at(at) = !side.forfeited() && seat != nullptr && seat->has_come;
    side.set_points(room.ScoreOf(id));
    for (const v1::Mark& mark : marks) {
      if (mark.player().id() == id) AddFigures(side, mark);
    }
  }
  pairing.set_in_play(false);
  pairing.set_played(room.match.result.has_value());
  if (!began) pairing.clear_room_id();
  if (pairing.corrected() || (tournament.finished_by_organiser() && !pairing.played())) return;
  const bool forfeited = pairing.sides(0).forfeited() || pairing.sides(1).forfeited();
  if (began) {
    SetPlayedResult(tournament, pairing, here);
    return;
  }
  // A phone may have gone to sleep while its player waited.
  if (!here[0] && !here[1] && came[0] != came[1]) here = came;
  if (here[0] != here[1] || (!here[0] && !forfeited)) SetWalkover(tournament, pairing, here);
}

bool AwaitsWalkover(const v1::Pairing& pairing) {
  return pairing.result() == v1::PAIRING_RESULT_UNSPECIFIED && !pairing.in_play();
}

void NoteArrival(v1::Tournament& tournament, int entrant) {
  if (tournament.rounds().empty() || tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return;
  tournament.mutable_entrants(entrant)->clear_absent();
  v1::TournamentRound& round = *tournament.mutable_rounds()->rbegin();
  const int index = MatchIndexOf(round, entrant);
  if (index < 0 || !AwaitsWalkover(round.pairings(index))) return;
  v1::Pairing& pairing = *round.mutable_pairings(index);
  const BySide expected = NoteExpected(tournament, pairing);
  const int own = pairing.sides(0).entrant() == entrant ? 0 : 1;
  if (expected.at(own) && !expected.at(1 - own)) SetWalkover(tournament, pairing, expected);
}

void Advance(v1::Tournament& tournament, Waits& waits, Moment moment, Random& random) {
  const bool paused = tournament.phase() == v1::TOURNAMENT_PHASE_PAUSED;
  while (tournament.phase() == v1::TOURNAMENT_PHASE_PLAYING ||
         tournament.phase() == v1::TOURNAMENT_PHASE_PAUSED) {
    const bool begun = !tournament.rounds().empty();
    if (paused) waits.walkovers_end.reset();
    if (begun) GiveRoomsAndWalkovers(tournament, waits.walkovers_end, moment.now, random);
    if (begun && !IsOver(*tournament.rounds().rbegin())) break;
    const Draw draw = DrawOf(tournament);
    if (paused && tournament.rounds_size() < PlannedRounds(draw)) break;
    // Pairing is slow, so during a break it is tried only at the start and at the end.
    const bool in_break = tournament.next_round_unix_time_ms() != 0;
    if (in_break && !BreakIsOver(tournament, waits.break_ends, moment)) return;
    const auto next = NextRound(draw);
    if (next && begun && !BreakIsOver(tournament, waits.break_ends, moment)) return;
    tournament.clear_next_round_unix_time_ms();
    next ? AddRound(tournament, *next) : tournament.set_phase(v1::TOURNAMENT_PHASE_FINISHED);
  }
  tournament.clear_next_round_unix_time_ms();
  waits.break_ends.reset();
  if (tournament.phase() != v1::TOURNAMENT_PHASE_PLAYING) waits.walkovers_end.reset();
}

}  // namespace parlour::tournament
