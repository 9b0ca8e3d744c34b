// The rules of options: each one's default, range and conflicts, and how to apply them to a
// message.
#pragma once

#include <google/protobuf/message.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/result/result.h"
#include "parlour/v1/options.pb.h"

namespace parlour::options {

inline constexpr v1::OptionEffect kOnlyDefault = v1::OPTION_EFFECT_ONLY_DEFAULT;
inline constexpr v1::OptionEffect kIgnored = v1::OPTION_EFFECT_IGNORED;

struct Condition {
  std::string_view option;
  int value = 1;
  bool negated = false;  // It holds while the option has any other value.
};

// OptionRule, in options.proto, says what each member means.
struct Rule {
  std::string_view option;
  std::optional<int> usual;  // The default.
  int least = 0;
  int most = 0;
  std::string_view at_most;
  Condition when;
  bool in_tournaments = false;  // The rule is only for the matches of a tournament.
  v1::OptionEffect effect = v1::OPTION_EFFECT_RANGE;
  bool replaces = false;  // Choosing the option, even at its default, clears that of `when`.
};

// A rule that refuses a switch or a number while the condition holds, or in any tournament.
inline Rule NotWith(std::string_view option, Condition when, std::optional<int> usual = {}) {
  return {.option = option, .usual = usual, .when = when, .effect = kOnlyDefault};
}
inline Rule NotInTournaments(std::string_view option, std::optional<int> usual = {}) {
  return {.option = option, .usual = usual, .in_tournaments = true, .effect = kOnlyDefault};
}

inline Rule Always(std::string_view option, int value, Condition when = {}) {
  return {.option = option, .usual = value, .when = when, .effect = kIgnored};
}

struct Broken {
  Rule rule;
  Refusal refusal;
};

// Fills in the defaults of a message's options, or says which rule they break.
Result<Ok, Broken> Apply(std::span<const Rule> rules, google::protobuf::Message& message);

// Clears the option at this path, and returns whether it was set.
bool Clear(google::protobuf::Message& message, std::string_view path);

// The field at a path such as "lock.digits".
const google::protobuf::FieldDescriptor& FieldAt(const google::protobuf::Descriptor& type,
                                                 std::string_view path);

// A value of a field as people write it: "12", "on" or "higher-lower".
std::string ValueName(const google::protobuf::FieldDescriptor& field, int value);

// Refuses a value that the enum does not have, and lists those that it has. `value` is as the
// request gave it, a name or a number.
Refusal UnknownEnumValue(Reason reason, const google::protobuf::EnumDescriptor& type,
                         std::string_view field, std::string_view value);

}  // namespace parlour::options
