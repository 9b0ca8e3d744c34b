// What the lists of every game's puzzles share.
#pragma once

#include "common/lists/text_file.h"

namespace parlour {

inline constexpr int kMostOwnPuzzles = 100;
inline constexpr std::size_t kLongestPuzzleLine = 1'000;

// The refusal, with the number of the line before it.
inline Refusal OnLine(const SavedLine& line, const Refusal& refusal) {
  return Refuse(refusal.reason, "Bad puzzle on line {line}: {cause}", "line"_a = line.number,
                "cause"_a = refusal.message);
}

inline Refusal LineTooLong() {
  return Refuse(reason::kTooLong, "It is longer than {most} bytes.", "most"_a = kLongestPuzzleLine);
}

inline Refusal ListTooLong() {
  return Refuse(reason::kTooLong, "A match has up to {most} puzzles, and this list has more.",
                "most"_a = kMostOwnPuzzles);
}

}  // namespace parlour
