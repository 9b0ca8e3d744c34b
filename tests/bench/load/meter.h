// What another process has used.
#pragma once

#include <sys/types.h>

namespace parlour::load {

// User and system time of all its threads.
double CpuSeconds(pid_t process);

double ResidentKilobytes(pid_t process);

}  // namespace parlour::load
