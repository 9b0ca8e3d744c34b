// The cost of every call that reads, of starting up, and of a backup.
#pragma once

#include "tests/bench/school/school_years.h"

namespace parlour::test {

struct Cost {
  std::string name;
  bool is_whole = false;  // It covers the whole history, and not one page of it.
  double cpu_ms = 0;
};

// The same names in the same order at every call.
std::vector<Cost> MeasureReads(SchoolYears& school);

}  // namespace parlour::test
