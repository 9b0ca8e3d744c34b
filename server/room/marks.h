// The rows of a mark sheet for one round, in any game.
#pragma once

#include <vector>

#include "server/room/state.h"

namespace parlour::room {

// None for a round that does not count. The time, the room and the match are left to the caller.
std::vector<v1::Mark> MarksOf(const v1::Event::RoundStarted& round, const v1::RoundResult& result);

// Writes the English of each mark from its data.
void WordMarks(std::vector<v1::Mark>& marks);

store::v1::MarkOwner MarksOwner(const State& state);
store::v1::MarkOwner MarkOwnerOf(store::v1::MarkOwner::Kind kind, const std::string& id);

}  // namespace parlour::room
