// How a tournament moves on by itself: results, walkovers, breaks and new rounds. These functions
// use no storage or clock.
#pragma once

#include <span>

#include "parlour/v1/rating_service.pb.h"
#include "parlour/v1/tournament_service.pb.h"
#include "server/room/state.h"

namespace parlour::tournament {

// Gives a pairing the result of its room, which has closed.
void RecordResult(v1::Tournament& tournament, v1::Pairing& pairing, const room::State& room,
                  std::span<const v1::Mark> marks);

// Whether the pairing has neither a room nor a result, because only one of its players is expected.
bool AwaitsWalkover(const v1::Pairing& pairing);
// The entrant has called, so they are not absent, and take any walkover that awaits them.
void NoteArrival(v1::Tournament& tournament, int entrant);

// By the monotonic clock, so that setting the computer's clock changes neither. They are not
// stored.
struct Waits {
  Deadline break_ends;
  Deadline walkovers_end;
};

struct Moment {
  Time now;
  Time unix_time;
};

// Gives pairings their rooms' ids or their walkovers. Once a round is over, it begins the break,
// pairs the next round or finishes.
void Advance(v1::Tournament& tournament, Waits& waits, Moment moment, Random& random);

}  // namespace parlour::tournament
