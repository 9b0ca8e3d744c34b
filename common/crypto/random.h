// Random draws: from the operating system's entropy, or repeatable from a seed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>

namespace parlour {

class Random {
 public:
  // Draws that nobody can predict, for live secrets. Safe to share between threads.
  static Random FromEntropy();

  // The same sequence under every standard library: the standard fixes the engine but not its
  // distributions or shuffle, so those are written out here.
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t Next();

  // Uniform in 0..bound-1. The bound must be positive.
  std::uint64_t Below(std::uint64_t bound);

  // Uniform in low..high, both included.
  int Between(int low, int high);

  std::string Bytes(std::size_t count);

  template <typename Sequence>
  void Shuffle(Sequence& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }

  template <typename Sequence>
  const auto& Pick(const Sequence& items) {
    return items[Below(items.size())];
  }

 private:
  Random() = default;

  std::optional<std::mt19937_64> engine_;
};

}  // namespace parlour
