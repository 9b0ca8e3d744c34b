// A refusal: why something was not done, for programs and for people.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "common/result/reasons.h"

namespace parlour {

using Arguments = std::map<std::string, std::string>;

struct Refusal {
  Reason reason;
  std::string message;  // An English sentence.
  Arguments arguments;  // The values in that sentence, by name.
};

// A number of things. A sentence has it as "2 seats", and an argument as "2".
struct Amount {
  std::int64_t number;
  std::string_view noun;
};

// "1 attempt", "2 attempts".
std::string Counted(std::int64_t count, std::string_view noun);

inline std::string AsArgument(Amount amount) { return std::to_string(amount.number); }
std::string AsArgument(auto value) { return fmt::format("{}", std::move(value)); }

using fmt::literals::operator""_a;  // NOLINT(misc-unused-using-decls): for the callers of Refuse.

// Every value has a name: Refuse(reason::kRoomClosed, "Room {room} has closed.", "room"_a = code).
// Where one reason has many causes, "detail"_a names the cause, so that a browser can word it.
template <typename... Named>
Refusal Refuse(Reason reason, fmt::format_string<Named...> sentence, Named... named) {
  return {
      reason, fmt::format(sentence, Named(named)...), {{named.name, AsArgument(named.value)}...}};
}

// A JSON object in ASCII, so that a header can carry it. Text that is not such an object has no
// arguments.
std::string ArgumentsAsJson(const Arguments& arguments);
Arguments ArgumentsFromJson(std::string_view json);

}  // namespace parlour

template <>
struct fmt::formatter<parlour::Amount> : formatter<std::string> {
  // NOLINTNEXTLINE(readability-identifier-naming): the library's name.
  auto format(const parlour::Amount& amount, format_context& context) const {
    return formatter<std::string>::format(parlour::Counted(amount.number, amount.noun), context);
  }
};
