// How many connections the limit on open files leaves room for.
#pragma once

#include <string>

#include "common/base/result.h"

namespace parlour {

// Raises the soft limit to the hard one.
void RaiseFileLimit();

// At most `wanted`, with a warning if it is fewer. Call once the server's own files are open.
Result<int, std::string> RoomForConnections(int wanted);

}  // namespace parlour
