// Finished matches in SQL: adding, listing and deleting them.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "parlour/v1/event.pb.h"
#include "server/service/results/results_store.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// Stores and rates the match that the event ended. The event must have been appended.
void AddMatch(Database& database, const std::string& room, const parlour::v1::Event& ended);

// Gives the room's one match these winners and rates it again. With none, it no longer counts.
void CorrectMatch(Database& database, const std::string& room,
                  const std::set<std::string>& winners);

MatchPage RoomMatches(Database& database, const std::string& room, MatchRange range);
MatchPage PlayerMatches(Database& database, const std::string& player, const std::string& viewer,
                        MatchRange range);
MatchPage HostedMatches(Database& database, const std::string& host, MatchRange range);
std::string RoomOfLastMatch(Database& database, const std::string& code);

// Deletes the room's oldest match. Returns the number of rows deleted, or 0 if it had no match.
int DeleteOldestMatch(Database& database, std::int64_t room_key);

}  // namespace parlour::store
