// Ratings in SQL: updating them from a match's result, and listing them.
#pragma once

#include <map>
#include <vector>

#include "server/service/results_store.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

std::vector<parlour::v1::RatingChange> RateMatch(Database& database,
                                                 const parlour::v1::MatchResult& result);

// By the game's name in the API.
std::map<std::string, parlour::v1::Rating> PlayerRatings(Database& database,
                                                         const std::string& player);
// Banned players are left out.
std::vector<parlour::v1::Rating> RatingsBelow(Database& database, parlour::v1::Game game,
                                              const RatingCursor& place, int limit,
                                              const PlayerFilter& wanted);

}  // namespace parlour::store
