// What people may be called, and what a room calls them.
#pragma once

#include <string>
#include <string_view>

#include "server/room/state.h"

namespace parlour::room {

// These stand in for names that are not shown. The web client translates them in player_names.ts.
inline constexpr const char* kRemovedName = "A removed player";
inline constexpr const char* kFormerName = "A former player";
inline constexpr const char* kUnnamed = "Somebody";

// The name as others will see it, or why it cannot be one.
Result<std::string> CleanName(std::string_view typed);

// Refuses a name that looks like that of another member of the room.
Result<> CheckNameIsFree(const State& state, const v1::Player& player);

// Such as "Brave Otter". Nobody in the room has it.
std::string GeneratedName(const State& state, Random& random);

// What outsiders call a group's member who has chosen no name of their own, such as "Brave Otter
// 42". It depends only on the id.
std::string AliasOf(const std::string& player_id);

v1::Player Unnamed(const std::string& player_id);

// Puts the name in a record that makes, joins or renames.
void SetName(Record& record, const RoomName& name);
Record RenameRecord(const v1::Player& player, const RoomName& name);

// Follows a player's own change of name, unless the room has a reason to keep the old one. A name
// can carry a message, so one reason is that the player may not chat.
Decision FollowRename(const State& state, const v1::Player& player);

}  // namespace parlour::room
