// The CPU time and memory that another process uses, and percentiles of such readings.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace parlour::load {

// User and system time of all its threads.
double CpuSeconds(pid_t process);

double ResidentKilobytes(pid_t process);

// Reorders the values, which must not be empty.
double Percentile(std::vector<double>& values, std::size_t percent);

}  // namespace parlour::load
