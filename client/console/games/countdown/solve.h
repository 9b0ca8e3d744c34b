// `parlour solve`: the best answer to a Countdown puzzle, or to each of a batch. It needs no
// server.
#pragma once

#include "client/console/commands/options.h"
#include "common/games/countdown/puzzle.h"

namespace parlour::client {

struct SolveOutput {
  bool json = false;
  bool all_ways = false;
};

Exit RunSolve(const countdown::Puzzle& puzzle, SolveOutput output);

// Answers each "TILE... TARGET" line of standard input as it comes. Fails if any line was bad.
Exit RunSolveBatch(SolveOutput output);

}  // namespace parlour::client
