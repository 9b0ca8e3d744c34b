// The defaults of the lock game's options. The server applies them, and --help quotes them.
#pragma once

namespace parlour::lock {

inline constexpr int kDefaultDigits = 4;
inline constexpr int kDefaultSymbols = 10;
inline constexpr int kDefaultAttemptLimitWithPegs = 12;
inline constexpr int kDefaultChooseSeconds = 60;
inline constexpr int kDefaultTurnSeconds = 60;
inline constexpr int kDefaultCrackSeconds = 300;

}  // namespace parlour::lock
