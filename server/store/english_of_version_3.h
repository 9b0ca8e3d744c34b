// Reads the English that formats 1 to 3 stored back into data.
#pragma once

#include "server/games/game.h"

namespace parlour::store {

// Replaces the sentence about a void round or a closed room with its reason. Returns whether the
// record had such a sentence.
bool ReadCause(Record& record);

// Replaces a mark's `puzzle`, `answer` and `kind` with its data.
void ReadMarkText(parlour::v1::Mark& mark);

// Reads a group's id, "training", or "daily DATE GAME".
v1::MarkOwner ReadMarkOwner(const std::string& text, const parlour::v1::Mark& mark);

}  // namespace parlour::store
