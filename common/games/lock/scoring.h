// Scores 32 guesses at once, one in each SIMD lane, and counts the secrets that give each clue.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/games/lock/codes.h"
#include "common/games/lock/combination.h"

namespace parlour::lock {

inline constexpr std::size_t kLanes = 32;
inline constexpr std::size_t kBatch = 128;  // Secrets scored in one go. A count must fit a byte.
inline constexpr std::size_t kMostClues = (kMostDigits + 1) * (kMostDigits + 2) / 2;

enum class Instructions : std::uint8_t { kPortable, kAvx2 };

Instructions BestInstructions();

// One byte for each guess of a block.
struct alignas(kLanes) Row {
  std::array<std::uint8_t, kLanes> lanes;
};

// Guesses in blocks of kLanes. A block has a row for each place, holding the digit there, and then
// a row for each symbol, holding how often it occurs.
class GuessBlocks {
 public:
  // The last block is filled up with copies of the last guess.
  GuessBlocks(const Shape& shape, std::span<const Code> guesses);

  std::size_t size() const { return rows_.size() / height_; }
  std::span<const Row> operator[](std::size_t block) const {
    return std::span(rows_).subspan(block * height_, height_);
  }
  Code GuessAt(std::size_t block, std::size_t lane) const;

 private:
  std::size_t digits_;
  std::size_t height_;
  std::vector<Row> rows_;
};

// A secret in the form that is quickest to score.
struct Target {
  Target(const Code& secret, int places);

  Code digits;
  Code repeats{};  // How often each digit appears in earlier places.
};

// How a block of guesses divides a batch of secrets.
struct Split {
  std::array<Row, kMostClues> parts;  // The first CountClues rows: the secrets that give each clue.
  Row largest;
};

// The clues that a lock of this many digits can give, at most.
std::size_t CountClues(int digits);

void SplitBatch(Instructions instructions, int digits, std::span<const Row> block,
                std::span<const Target> batch, Split& split);

}  // namespace parlour::lock
