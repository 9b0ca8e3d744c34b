// The fuzz targets: one for each parser that the project wrote.
#pragma once

#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace parlour::fuzz {

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);  // Throws if the parser breaks its contract.
  std::vector<std::string_view> samples;
};

std::span<const Target> Targets();

inline void Require(bool holds, const char* contract) {
  if (!holds) throw std::logic_error(contract);
}

// Takes a line such as "tv 3 7 6 6 11 2", which gives the rules and the tiles, and then an answer.
void ReadCountdownAnswer(std::string_view input);

}  // namespace parlour::fuzz
