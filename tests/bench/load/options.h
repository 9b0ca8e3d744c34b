// The command line of parlour-load.
#pragma once

#include <string>
#include <variant>

#include "tests/bench/load/load_generator.h"

namespace parlour::load {

struct Options {
  std::string name;
  Workload workload;
  bool bare = false;
  int seconds = 0;
  int events = 200'000;  // For `neighbours`.
  int rate = 0;          // Moves a second; 0 for as many as the server takes.
};

// Returns an exit status instead after --help or a usage error.
std::variant<Options, int> ReadOptions(int argc, char** argv);

}  // namespace parlour::load
