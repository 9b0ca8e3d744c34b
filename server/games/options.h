// Filling in and checking the options of a room or a game.
#pragma once

#include <google/protobuf/message.h>

#include <initializer_list>

#include "common/result/result.h"

namespace parlour {

inline constexpr int kLongestWaitSeconds = 24 * 60 * 60;

// An optional int32 field, its default and its range.
struct NumberOption {
  const char* field;
  int default_value;
  int low;
  int high;
};

// Gives each absent number its default, and refuses one that is out of range.
Result<> ResolveNumbers(google::protobuf::Message& config,
                        std::initializer_list<NumberOption> options);

// Gives each unspecified enum its first real value, and refuses a value that has no name.
Result<> ResolveEnums(google::protobuf::Message& config);

// Refuses a value that the enum does not have, and lists those that it has. `value` is as the
// request gave it, a name or a number.
Refusal UnknownEnumValue(Reason reason, const google::protobuf::EnumDescriptor& type,
                         std::string_view field, std::string_view value);

}  // namespace parlour
