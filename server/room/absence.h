// Whom a round waits for when players are away. Absence alone ends no round: its clock does, or the
// choice of those who wait.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

inline bool IsPerson(const Seat& seat) { return !IsBot(seat.player); }
inline bool IsPersonHere(const Seat& seat) {
  return IsPerson(seat) && seat.presence == v1::PRESENCE_HERE;
}
inline bool IsAbsent(const Seat& seat) { return seat.presence != v1::PRESENCE_HERE; }

// What `state.gone` should be.
std::set<std::string> GoneFrom(const State& state);

// The ids of those whom the round in play is waiting for.
std::set<std::string> AwaitedIn(const State& state);

// Whether the player may stop waiting for those of `awaited` who are away.
bool MayGoOn(const State& state, const std::set<std::string>& awaited,
             const std::string& player_id);
Result<Decision> GoOnWithout(const State& state, const v1::Player& player,
                             const v1::GoOnWithoutRequest& request);

// Pauses or resumes a room whose rules stop the clock for an absent player, if either is due.
Records PauseForAbsence(const State& state);

}  // namespace parlour::room
