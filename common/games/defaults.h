// The defaults of the options that every game has. The server applies them, and --help quotes them.
#pragma once

namespace parlour {

inline constexpr int kDefaultSeats = 64;
inline constexpr int kDefaultPauseSeconds = 5;

}  // namespace parlour
