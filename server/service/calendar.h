// Dates in the server's time zone, written as 2026-12-27.
#pragma once

#include <fmt/chrono.h>

#include <ctime>
#include <string>

#include "server/service/clock.h"

namespace parlour {

inline std::tm LocalTime(Time unix_time) {
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(unix_time).count();
  std::tm local{};
  localtime_r(&seconds, &local);
  return local;
}

inline std::string LocalDate(Time unix_time, int days_before = 0) {
  std::tm date = LocalTime(unix_time);
  date.tm_mday -= days_before;
  timegm(&date);  // Only to carry into the month and the year.
  return fmt::format("{:%Y-%m-%d}", date);
}

inline std::string MondayOf(Time unix_time) {
  return LocalDate(unix_time, (LocalTime(unix_time).tm_wday + 6) % 7);
}

}  // namespace parlour
