#include "server/store/rating_tables.h"

#include <algorithm>
#include <set>

#include "common/rating/glicko.h"
#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

rating::Rating LoadRating(Database& database, parlour::v1::Game game,
                          const parlour::v1::Player& player) {
  Query row = database.Prepare(
      "SELECT rating, deviation, volatility FROM ratings WHERE game = ? AND player = ?",
      std::int64_t{game}, player.id());
  if (!row.Next()) return {};
  return {.value = row.Real(0), .deviation = row.Real(1), .volatility = row.Real(2)};
}

void SaveRating(Database& database, parlour::v1::Game game, const parlour::v1::Player& player,
                const rating::Rating& rating) {
  // A player who was forgotten during the match has no account, and gets no rating.
  database.Run(
      "INSERT INTO ratings SELECT ?1, id, name, ?3, ?4, ?5, 1, "
      "coalesce((SELECT group_id FROM members WHERE player = ?2), '') FROM players WHERE id = ?2 "
      "ON CONFLICT (game, player) DO UPDATE SET name = excluded.name, rating = ?3, "
      "deviation = ?4, volatility = ?5, matches = matches + 1",
      std::int64_t{game}, player.id(), rating.value, rating.deviation, rating.volatility);
}

parlour::v1::Rating RatingIn(const Query& row) {
  parlour::v1::Rating rating;
  *rating.mutable_player() = PlayerAt(row, 0);
  rating.set_rating(row.Real(2));
  rating.set_deviation(row.Real(3));
  rating.set_volatility(row.Real(4));
  rating.set_matches(static_cast<int>(row.Integer(5)));
  return rating;
}

// If no match has been rated since, the deviation goes back too.
void UndoRating(Database& database, parlour::v1::Game game,
                const parlour::v1::RatingChange& change) {
  database.Run(
      "UPDATE ratings SET rating = rating - ?1 + ?2, matches = matches - 1, "
      "deviation = iif(abs(rating - ?1) < 1e-6 AND ?3 > 0, ?3, deviation) WHERE game = ?4 AND "
      "player = ?5",
      change.after(), change.before(), change.deviation_before(), std::int64_t{game},
      change.player().id());
  database.Run("DELETE FROM ratings WHERE game = ? AND player = ? AND matches = 0",
               std::int64_t{game}, change.player().id());
}

int PointsOf(const parlour::v1::MatchResult& result, const parlour::v1::Player& player) {
  if (result.corrected())
    return static_cast<int>(
        std::ranges::count(result.winners(), player.id(), &parlour::v1::Player::id));
  const auto score = std::ranges::find_if(result.scores(), [&](const parlour::v1::Score& one) {
    return one.player().id() == player.id();
  });
  return score == result.scores().end() ? 0 : score->points();
}

std::set<std::string> GroupsIn(Database& database, const RatingRange& range) {
  std::set<std::string> groups = {range.group};
  if (!range.group.empty()) return groups;
  Query row = database.Prepare(
      "SELECT group_id FROM members WHERE player = ?1 "
      "UNION ALL SELECT group_id FROM current_organisers WHERE player = ?1",
      range.viewer);
  while (row.Next()) groups.emplace(row.Bytes(0));
  return groups;
}

}  // namespace

std::vector<parlour::v1::RatingChange> RateMatch(Database& database,
                                                 const parlour::v1::MatchResult& result) {
  std::vector<rating::Standing> standings;
  for (const parlour::v1::Player& player : result.rated()) {
    standings.push_back({.rating = LoadRating(database, result.game(), player),
                         .points = PointsOf(result, player),
                         .forfeited = std::ranges::count(result.forfeited(), player.id(),
                                                         &parlour::v1::Player::id) > 0});
  }
  const auto after = rating::AfterMatch(standings, result.only_forfeits_rated());
  std::vector<parlour::v1::RatingChange> changes(after.size());
  for (int at = 0; at < result.rated_size(); ++at) {
    SaveRating(database, result.game(), result.rated(at), after[at]);
    *changes[at].mutable_player() = result.rated(at);
    changes[at].set_before(standings[at].rating.value);
    changes[at].set_after(after[at].value);
    changes[at].set_deviation_before(standings[at].rating.deviation);
  }
  return changes;
}

void RateAgain(Database& database, parlour::v1::Match& match) {
  const parlour::v1::MatchResult& result = match.result();
  if (result.winners().empty()) {
    for (const parlour::v1::RatingChange& change : match.rating_changes())
      UndoRating(database, result.game(), change);
    match.clear_rating_changes();
    return;
  }
  if (match.rating_changes().empty()) {
    for (parlour::v1::RatingChange& change : RateMatch(database, result))
      *match.add_rating_changes() = std::move(change);
    return;
  }
  std::vector<rating::Standing> standings;
  for (const parlour::v1::RatingChange& change : match.rating_changes()) {
    rating::Rating before = LoadRating(database, result.game(), change.player());
    before.value = change.before();
    if (change.deviation_before() > 0) before.deviation = change.deviation_before();
    standings.push_back({.rating = before, .points = PointsOf(result, change.player())});
  }
  const auto after = rating::AfterMatch(standings);
  for (int at = 0; at < match.rating_changes_size(); ++at) {
    parlour::v1::RatingChange& change = *match.mutable_rating_changes(at);
    database.Run("UPDATE ratings SET rating = rating + ? WHERE game = ? AND player = ?",
                 after[at].value - change.after(), std::int64_t{result.game()},
                 change.player().id());
    change.set_after(after[at].value);
  }
}

std::vector<parlour::v1::Rating> RatingsIn(Database& database, const RatingRange& range,
                                           const PlayerFilter& wanted) {
  std::vector<parlour::v1::Rating> ratings;
  for (const std::string& group : GroupsIn(database, range)) {
    Query row = database.Prepare(
        "SELECT player, name, rating, deviation, volatility, matches FROM ratings "
        "WHERE game = ? AND group_id = ? AND (rating, player) < (?, ?) "
        "AND NOT EXISTS (SELECT 1 FROM players WHERE id = player AND banned) "
        "ORDER BY rating DESC, player DESC",
        std::int64_t{range.game}, group, range.below.rating, range.below.player);
    for (const auto end = std::ssize(ratings) + range.limit;
         std::ssize(ratings) < end && row.Next();) {
      if (wanted(PlayerAt(row, 0))) ratings.push_back(RatingIn(row));
    }
  }
  std::ranges::sort(ratings, std::greater(), [](const parlour::v1::Rating& one) {
    return std::pair(one.rating(), std::string_view(one.player().id()));
  });
  if (std::ssize(ratings) > range.limit) ratings.resize(range.limit);
  return ratings;
}

std::map<std::string, parlour::v1::Rating> PlayerRatings(Database& database,
                                                         const std::string& player) {
  Query row = database.Prepare(
      "SELECT player, name, rating, deviation, volatility, matches, game FROM ratings WHERE player "
      "= ?",
      player);
  std::map<std::string, parlour::v1::Rating> ratings;
  while (row.Next())
    ratings[parlour::v1::Game_Name(static_cast<int>(row.Integer(6)))] = RatingIn(row);
  return ratings;
}

}  // namespace parlour::store
