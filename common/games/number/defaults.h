// The defaults of the number game's options. The server applies them, and --help quotes them.
#pragma once

namespace parlour::number {

inline constexpr int kDefaultListsMax = 31;
inline constexpr int kDefaultHigherLowerMax = 100;
inline constexpr int kDefaultChooseSeconds = 60;
inline constexpr int kDefaultGuessSeconds = 5;
inline constexpr int kDefaultListsFindSeconds = 20;
inline constexpr int kDefaultHigherLowerFindSeconds = 300;

}  // namespace parlour::number
