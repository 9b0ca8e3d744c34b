// Works out who won a match, and whose ratings it counts for.
#pragma once

#include "server/room/state.h"

namespace parlour::room {

// The record that ends the match as it stands. `early` means that rounds are left unplayed.
Record MatchEnding(const State& state, bool early);

// Takes removed players out of a result that is about to be shown, and finds its winners again. The
// stored result keeps them, so that removal can be undone. A forfeit is shown as it was.
void LeaveOutRemoved(const Names& names, v1::MatchResult& result);

// Gives a result the winners that an organiser chose.
void Correct(v1::MatchResult& result, const std::set<std::string>& winner_ids);

}  // namespace parlour::room
