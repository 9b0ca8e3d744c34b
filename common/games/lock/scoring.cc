#include "common/games/lock/scoring.h"

#include <algorithm>
#include <cstring>

namespace parlour::lock {
namespace {

// The compiler's vector extensions, which work on every processor. A comparison gives -1 in each
// lane where it is true, so subtracting the result counts the matches.
using Bytes16 = std::uint8_t __attribute__((vector_size(16)));
using Bytes32 = std::uint8_t __attribute__((vector_size(32)));

// Handles one vector's worth of lanes, starting at `lane`. Everything is inlined, so that it is
// compiled for the instruction set of its caller.
template <typename Bytes>
struct Splitter {
  int digits;
  std::size_t lane;
  std::array<Bytes, kBatch> clues;  // For each secret: 16 times the exact pegs, plus all the pegs.

  [[gnu::always_inline]] void Score(std::span<const Row> block, std::span<const Target> batch) {
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Target& secret = batch[at];
      Bytes exact{};
      Bytes pegs{};
      for (int place = 0; place < digits; ++place) {
        Bytes guessed;
        Bytes occurrences;
        std::memcpy(&guessed, &block[place].lanes[lane], sizeof(Bytes));
        std::memcpy(&occurrences, &block[digits + secret.digits[place]].lanes[lane], sizeof(Bytes));
        exact -= guessed == secret.digits[place];
        pegs -= occurrences > secret.repeats[place];
      }
      clues[at] = (exact << 4) + pegs;
    }
  }

  [[gnu::always_inline]] void Count(std::size_t secrets, Split& split) const {
    Bytes largest{};
    std::size_t part = 0;
    for (int exact = 0; exact <= digits; ++exact) {
      for (int pegs = exact; pegs <= digits; ++pegs) {
        if (exact == digits - 1 && pegs == digits)
          continue;  // One digit cannot be misplaced alone.
        const Bytes clue = Bytes{} + static_cast<std::uint8_t>((exact * 16) + pegs);
        Bytes size{};
#pragma GCC unroll 4
        for (std::size_t at = 0; at < secrets; ++at) size -= clues[at] == clue;
        largest = size > largest ? size : largest;
        std::memcpy(&split.parts[part++].lanes[lane], &size, sizeof(Bytes));
      }
    }
    std::memcpy(&split.largest.lanes[lane], &largest, sizeof(Bytes));
  }
};

template <typename Bytes>
[[gnu::always_inline]] inline void SplitWith(int digits, std::span<const Row> block,
                                             std::span<const Target> batch, Split& split) {
  Splitter<Bytes> splitter;
  splitter.digits = digits;
  for (splitter.lane = 0; splitter.lane < kLanes; splitter.lane += sizeof(Bytes)) {
    splitter.Score(block, batch);
    splitter.Count(batch.size(), split);
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]]
#endif
void SplitWithAvx2(int digits, std::span<const Row> block, std::span<const Target> batch,
                   Split& split) {
  SplitWith<Bytes32>(digits, block, batch, split);
}

}  // namespace

Instructions BestInstructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return Instructions::kAvx2;
#endif
  return Instructions::kPortable;
}

GuessBlocks::GuessBlocks(const Shape& shape, std::span<const Code> guesses)
    : digits_(shape.digits),
      height_(digits_ + shape.symbols),
      rows_((guesses.size() + kLanes - 1) / kLanes * height_) {
  const std::size_t digits = digits_;
  for (std::size_t block = 0; block < size(); ++block) {
    const auto rows = std::span(rows_).subspan(block * height_);
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Code& guess = guesses[std::min((block * kLanes) + lane, guesses.size() - 1)];
      for (std::size_t place = 0; place < digits; ++place) {
        const std::uint8_t digit = guess[place];
        rows[place].lanes[lane] = digit;
        ++rows[digits + digit].lanes[lane];
      }
    }
  }
}

Code GuessBlocks::GuessAt(std::size_t block, std::size_t lane) const {
  Code guess{};
  for (std::size_t place = 0; place < digits_; ++place) {
    guess[place] = (*this)[block][place].lanes[lane];
  }
  return guess;
}

Target::Target(const Code& secret, int places) : digits(secret) {
  for (int place = 0; place < places; ++place) {
    repeats[place] = std::count(secret.begin(), secret.begin() + place, secret[place]);
  }
}

std::size_t CountClues(int digits) { return ((digits + 1) * (digits + 2) / 2) - 1; }

void SplitBatch(Instructions instructions, int digits, std::span<const Row> block,
                std::span<const Target> batch, Split& split) {
  if (instructions == Instructions::kAvx2) {
    SplitWithAvx2(digits, block, batch, split);
  } else {
    SplitWith<Bytes16>(digits, block, batch, split);
  }
}

}  // namespace parlour::lock
