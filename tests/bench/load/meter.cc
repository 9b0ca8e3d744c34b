#include "tests/bench/load/meter.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace parlour::load {

double CpuSeconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("The server has gone.");
  }
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

double ResidentKilobytes(pid_t process) {
  double mapped_pages = 0;
  double resident_pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1000;
}

double Percentile(std::vector<double>& values, std::size_t percent) {
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(values.size() * percent / 100);
  std::ranges::nth_element(values, at);
  return *at;
}

}  // namespace parlour::load
