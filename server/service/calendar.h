// Dates in the server's time zone, written as 2026-12-27.
#pragma once

#include <fmt/chrono.h>

#include <ctime>
#include <string>

#include "server/service/clock.h"

namespace parlour {

inline std::tm LocalTime(Time unix_time) {
  return fmt::localtime(std::chrono::floor<std::chrono::seconds>(unix_time).count());
}

inline std::string LocalDate(Time unix_time, int days_before = 0) {
  using namespace std::chrono;  // NOLINT(google-build-using-namespace)
  const std::tm local = LocalTime(unix_time);
  const sys_days day =
      sys_days(year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday) - days(days_before);
  return fmt::format("{:%Y-%m-%d}", fmt::gmtime(system_clock::to_time_t(day)));
}

inline std::string MondayOf(Time unix_time) {
  return LocalDate(unix_time, (LocalTime(unix_time).tm_wday + 6) % 7);
}

}  // namespace parlour
