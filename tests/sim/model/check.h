// What a simulation reports: a failed check, or counts of the situations that it reached.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string_view>

namespace parlour::sim {

// How often each thing happened, by name. The names must be string literals.
using Tally = std::map<std::string_view, std::int64_t>;

class CheckFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void FailCheck(fmt::format_string<Args...> sentence, Args&&... args) {
  throw CheckFailure(fmt::format(sentence, std::forward<Args>(args)...));
}

}  // namespace parlour::sim
