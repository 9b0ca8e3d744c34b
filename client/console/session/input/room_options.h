// A room's options by the names that people type, which are those of the flags of `host`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/result/result.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

struct RoomOption {
  std::string name;     // "attempt-limit"
  std::string value;    // "12", "on", "higher-lower" or "default"
  std::string choices;  // "race|duel|turns", and empty for a number.
};

// The game's options, and then those that every game has.
std::vector<RoomOption> OptionsOf(const v1::RoomConfig& config);

// The names of an enum option's values, numbered from 1. Empty for any other kind of option.
std::vector<std::string> ChoicesOf(const google::protobuf::FieldDescriptor& field);

// "attempt-limit" for the field attempt_limit.
std::string OptionName(const google::protobuf::FieldDescriptor& field);

// Reads changes such as "digits 5 distinct", "--mode=duel" or "tv". The request names the fields
// that were typed, and the server works out the rest.
Result<v1::UpdateRoomRequest> WithOptions(const v1::RoomConfig& current, std::string_view typed);

// The same for a game's name and any options after it.
Result<v1::UpdateRoomRequest> WithGame(const v1::RoomConfig& current, std::string_view typed);

}  // namespace parlour::client
