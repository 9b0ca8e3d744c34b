// The four-letter codes by which people name rooms.
#pragma once

#include <string>
#include <string_view>

#include "common/crypto/random.h"

namespace parlour {

// A code that is fit for a classroom's projector.
std::string RandomRoomCode(Random& random);

// Whether the code holds or suggests a slur or a swear word, in English.
bool IsOffensiveCode(std::string_view code);

bool IsRoomCode(std::string_view name);

// Normalises a typed room name: a code in upper case, an id in lower, and no spaces.
std::string CanonicalRoomName(std::string_view name);

}  // namespace parlour
