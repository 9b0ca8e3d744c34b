// The command line of parlour-load.
#pragma once

#include <string>
#include <variant>

#include "tests/bench/load/crowd.h"

namespace parlour::load {

struct Options {
  std::string name;
  Workload workload;
  int seconds = 0;
  int rate = 0;  // Moves a second; 0 for as many as the server takes.
};

// Or the exit status, when there is nothing to run.
std::variant<Options, int> ReadOptions(int argc, char** argv);

}  // namespace parlour::load
