// The defaults of Countdown's options. The server applies them, and --help quotes them.
#pragma once

namespace parlour::countdown {

inline constexpr int kDefaultRaceSeconds = 60;
inline constexpr int kDefaultDeclareSeconds = 30;
inline constexpr int kDefaultWorkingSeconds = 45;
inline constexpr int kDefaultPickSeconds = 60;

}  // namespace parlour::countdown
