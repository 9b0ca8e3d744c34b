#include "common/crypto/random.h"

#include <sodium.h>

#include <stdexcept>

namespace parlour {

Random Random::FromEntropy() {
  if (sodium_init() < 0) throw std::runtime_error("The system has no source of randomness.");
  return {};
}

std::uint64_t Random::Next() {
  if (engine_) return (*engine_)();
  std::uint64_t value = 0;
  randombytes_buf(&value, sizeof value);
  return value;
}

std::uint64_t Random::Below(std::uint64_t bound) {
  // The lowest (2^64 mod bound) draws would make small results slightly more likely.
  const std::uint64_t biased = -bound % bound;
  std::uint64_t draw = Next();
  while (draw < biased) draw = Next();
  return draw % bound;
}

int Random::Between(int low, int high) {
  const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(Below(count)));
}

std::string Random::Bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (engine_) {
    for (char& byte : bytes) byte = static_cast<char>(Next());
  } else {
    randombytes_buf(bytes.data(), count);
  }
  return bytes;
}

}  // namespace parlour
