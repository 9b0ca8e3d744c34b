// What a simulation gives back: a broken rule, or a count of what it got to try.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string_view>

namespace parlour::sim {

// How often each thing happened, by a name that is a literal.
using Tally = std::map<std::string_view, std::int64_t>;

class Broken : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void Break(fmt::format_string<Args...> sentence, Args&&... args) {
  throw Broken(fmt::format(sentence, std::forward<Args>(args)...));
}

}  // namespace parlour::sim
