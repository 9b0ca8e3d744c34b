// Players and rooms that come and go, to show whether the server's memory stays flat.
#pragma once

#include <chrono>

#include "tests/support/server.h"

namespace parlour::load {

// Prints the server's memory after each tenth of the time.
void Soak(const test::Server& server, std::chrono::seconds span);

}  // namespace parlour::load
