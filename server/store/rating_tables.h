// Ratings in SQL: updating them from a match's result, and listing them.
#pragma once

#include <map>
#include <vector>

#include "server/service/results/results_store.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

std::vector<parlour::v1::RatingChange> RateMatch(Database& database,
                                                 const parlour::v1::MatchResult& result);

// Rates a corrected match by its winners, from the ratings that its players had before it. Their
// ratings now move by the difference, and their later matches stay as they were rated.
void RateAgain(Database& database, parlour::v1::Match& match);

// By the game's name in the API.
std::map<std::string, parlour::v1::Rating> PlayerRatings(Database& database,
                                                         const std::string& player);
// Banned players are left out.
std::vector<parlour::v1::Rating> RatingsIn(Database& database, const RatingRange& range,
                                           const PlayerFilter& wanted);

}  // namespace parlour::store
