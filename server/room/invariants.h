// What must be true of a room after every record.
#pragma once

#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

// Names an invariant that the state breaks. Empty if it breaks none.
std::string_view BrokenInvariant(const State& state);

}  // namespace parlour::room
