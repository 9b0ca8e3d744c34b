// What another process has used, and percentiles of such readings.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace parlour::load {

// User and system time of all its threads.
double CpuSeconds(pid_t process);

double ResidentKilobytes(pid_t process);

// Reorders the values, of which there must be some.
double Percentile(std::vector<double>& values, std::size_t percent);

}  // namespace parlour::load
