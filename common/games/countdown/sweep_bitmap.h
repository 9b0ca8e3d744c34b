// Sets of small numbers as bits, so that adding a number to every member is a shift.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace parlour::countdown::sweep {

using Value = std::uint32_t;  // The six largest tiles multiply to less than 2^30.

inline constexpr Value kWordBits = 64;

// A set of numbers below 1,024, a range that includes every target.
class Window {
 public:
  static constexpr Value kBits = 1024;
  static constexpr std::size_t kWords = kBits / kWordBits;

  std::uint64_t& word(std::size_t index) { return words_[index]; }
  std::uint64_t word(std::size_t index) const { return words_[index]; }

  void Add(Value value) { words_[value / kWordBits] |= std::uint64_t{1} << (value % kWordBits); }

  Window& operator|=(const Window& other) {
#pragma GCC unroll 16
    for (std::size_t index = 0; index < kWords; ++index) words_[index] |= other.words_[index];
    return *this;
  }

  Window& operator&=(const Window& other) {
    for (std::size_t index = 0; index < kWords; ++index) words_[index] &= other.words_[index];
    return *this;
  }

  // Adds each of the `candidates` for which the test gives 1. Those already here are not tested.
  template <typename Test>
  void AddIf(const Window& candidates, const Test& test) {
    for (std::size_t index = 0; index < kWords; ++index) {
      std::uint64_t passed = 0;
      for (auto open = candidates.words_[index] & ~words_[index]; open != 0; open &= open - 1) {
        const int bit = std::countr_zero(open);
        passed |= test(static_cast<Value>((index * kWordBits) + bit)) << bit;
      }
      words_[index] |= passed;
    }
  }

 private:
  std::array<std::uint64_t, kWords> words_{};
};

// A set of numbers up to `Largest`.
template <Value Largest>
class Bitmap {
 public:
  static constexpr Value kLargest = Largest;

  void Add(Value value) { words_[kMargin + (value / kWordBits)] |= Bit(value); }

  // 1 for a member, otherwise 0. Not a bool, so that callers can combine results without branching.
  std::uint64_t BitOf(Value value) const {
    return words_[kMargin + (value / kWordBits)] >> (value % kWordBits) & 1;
  }

  // Each member plus `offset`, where that falls in the window. The offset is -Largest or more.
  Window Plus(int offset) const {
    Window window;
    if (offset >= static_cast<int>(Window::kBits)) return window;
    const Value start = Window::kBits - offset;
    const std::uint64_t* from = &words_[start / kWordBits];
    const Value shift = start % kWordBits;
#pragma GCC unroll 16
    for (std::size_t index = 0; index < Window::kWords; ++index) {
      // Two steps, as a shift by a whole word is undefined.
      window.word(index) = (from[index] >> shift) | (from[index + 1] << 1 << (63 - shift));
    }
    return window;
  }

  // In rising order.
  template <typename Visit>
  void ForEach(const Visit& visit) const {
    for (Value index = 0; index <= Largest / kWordBits; ++index) {
      for (auto word = words_[kMargin + index]; word != 0; word &= word - 1) {
        visit((index * kWordBits) + std::countr_zero(word));
      }
    }
  }

 private:
  static constexpr std::size_t kMargin = Window::kWords;  // Empty words at each end, for Plus.

  static std::uint64_t Bit(Value value) { return std::uint64_t{1} << (value % kWordBits); }

  std::array<std::uint64_t, (Largest / kWordBits) + 1 + (2 * kMargin)> words_{};
};

}  // namespace parlour::countdown::sweep
