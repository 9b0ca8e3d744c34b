#include "server/store/match_tables.h"

#include "server/room/match_result.h"
#include "server/service/paging.h"
#include "server/store/rating_tables.h"
#include "server/store/room_names.h"

namespace parlour::store {
namespace {

// A page examines at most this many of the viewer's private matches, to bound the query's time.
constexpr std::int64_t kPrivateMatchesSearched = std::int64_t{2} * kLargestPage;

std::set<std::string> PlayersOf(const parlour::v1::MatchResult& result) {
  std::set<std::string> ids;
  for (const parlour::v1::Score& score : result.scores()) ids.insert(score.player().id());
  for (const parlour::v1::Player& player : result.rated()) ids.insert(player.id());
  return ids;
}

parlour::v1::Match LoadMatch(Database& database, std::int64_t key) {
  Query row = database.Prepare(
      "SELECT summary, room, group_id FROM matches JOIN rooms ON rooms.key = room "
      "WHERE matches.key = ?",
      key);
  parlour::v1::Match match;
  if (!row.Next() || !match.ParseFromString(std::string(row.Bytes(0)))) {
    throw StoreError("a finished match is damaged");
  }
  match.set_group(std::string(row.Bytes(2)));
  const Names names = NamesInRoom(database, row.Integer(1), match.group(), match);
  RenamePlayers(names, match);
  room::LeaveOutRemoved(names, *match.mutable_result());
  return match;
}

// Takes matches from a query that gives their keys, latest first.
MatchPage FillPage(Database& database, Query keys, int limit) {
  MatchPage page;
  std::size_t bytes = 0;
  for (std::int64_t last = 0; keys.Next();) {
    if (std::ssize(page.matches) == limit || bytes >= kFullPageBytes) {
      page.next_before = last;
      break;
    }
    last = keys.Integer(0);
    bytes += page.matches.emplace_back(LoadMatch(database, last)).ByteSizeLong();
  }
  return page;
}

// The key of the earliest match that a page may reach, or 0 for no limit. It is one of the viewer's
// own matches, so a page token that holds it reveals nothing about other players.
std::int64_t EarliestSearched(Database& database, const std::string& viewer, std::int64_t before) {
  Query row = database.Prepare(
      "SELECT match_key FROM match_players WHERE player = ? AND private = 1 AND match_key < ? "
      "ORDER BY match_key DESC LIMIT 1 OFFSET ?",
      viewer, before, kPrivateMatchesSearched - 1);
  return row.Next() ? row.Integer(0) : 0;
}

}  // namespace

void AddMatch(Database& database, const std::string& room, const parlour::v1::Event& ended) {
  constexpr const char* kRoom = R"sql(
    SELECT key, code, iif(tournament = '', private, EXISTS (
      SELECT 1 FROM tournaments WHERE tournaments.code = tournament AND takes_strangers)),
      group_id, maker
    FROM rooms WHERE id = ?)sql";
  Query row = database.Prepare(kRoom, room);
  if (!row.Next()) throw StoreError("room " + room + " is missing");
  parlour::v1::Match match;
  match.set_room_id(room);
  match.set_room_code(std::string(row.Bytes(1)));
  match.set_ended_revision(ended.revision());
  match.set_unix_time_ms(ended.unix_time_ms());
  *match.mutable_result() = ended.match_ended();
  for (parlour::v1::RatingChange& change : RateMatch(database, match.result())) {
    *match.add_rating_changes() = std::move(change);
  }
  // A host who only stood in for the room's maker does not get the match in their list.
  const std::string_view host =
      row.Bytes(3).empty() ? row.Bytes(4) : std::string_view(match.result().host().id());
  database.Run("INSERT INTO matches (room, code, host, summary) VALUES (?, ?, ?, ?)",
               row.Integer(0), match.room_code(), host, Blob{match.SerializeAsString()});
  const std::int64_t key = database.last_row();
  for (const std::string& player : PlayersOf(match.result())) {
    database.Run("INSERT INTO match_players VALUES (?, ?, ?)", player, row.Integer(2), key);
  }
}

void CorrectMatch(Database& database, const std::string& room,
                  const std::set<std::string>& winners) {
  parlour::v1::Match match;
  std::int64_t key = 0;
  {
    Query row = database.Prepare(
        "SELECT key, summary FROM matches WHERE room = (SELECT key FROM rooms WHERE id = ?)", room);
    // Its history may have expired.
    if (!row.Next() || !match.ParseFromString(std::string(row.Bytes(1)))) return;
    key = row.Integer(0);
  }
  room::Correct(*match.mutable_result(), winners);
  RateAgain(database, match);
  database.Run("UPDATE matches SET summary = ? WHERE key = ?", Blob{match.SerializeAsString()},
               key);
}

MatchPage RoomMatches(Database& database, const std::string& room, MatchRange range) {
  constexpr const char* kKeys =
      "SELECT key FROM matches WHERE room = (SELECT key FROM rooms WHERE id = ?) AND key < ? "
      "ORDER BY key DESC";
  return FillPage(database, database.Prepare(kKeys, room, range.before), range.limit);
}

MatchPage PlayerMatches(Database& database, const std::string& player, const std::string& viewer,
                        MatchRange range) {
  // Both halves come from the primary key in order, so SQLite merges them without sorting.
  constexpr const char* kKeys = R"sql(
    SELECT match_key FROM match_players
    WHERE player = ?1 AND private = 0 AND match_key < ?3 AND match_key >= ?4
    UNION ALL
    SELECT match_key FROM match_players AS own
    WHERE player = ?2 AND private = 1 AND match_key < ?3 AND match_key >= ?4 AND EXISTS (
      SELECT 1 FROM match_players WHERE player = ?1 AND private = 1 AND match_key = own.match_key)
    ORDER BY match_key DESC)sql";
  const std::int64_t earliest = EarliestSearched(database, viewer, range.before);
  MatchPage page = FillPage(
      database, database.Prepare(kKeys, player, viewer, range.before, earliest), range.limit);
  if (page.next_before == 0) page.next_before = earliest;
  return page;
}

MatchPage HostedMatches(Database& database, const std::string& host, MatchRange range) {
  constexpr const char* kKeys =
      "SELECT key FROM matches WHERE host = ? AND key < ? ORDER BY key DESC";
  return FillPage(database, database.Prepare(kKeys, host, range.before), range.limit);
}

std::string RoomOfLastMatch(Database& database, const std::string& code) {
  Query row = database.Prepare(
      "SELECT id FROM rooms "
      "WHERE key = (SELECT room FROM matches WHERE code = ? ORDER BY key DESC LIMIT 1)",
      code);
  return row.Next() ? std::string(row.Bytes(0)) : "";
}

int DeleteOldestMatch(Database& database, std::int64_t room_key) {
  Query match = database.Prepare(
      "DELETE FROM matches WHERE key = (SELECT min(key) FROM matches WHERE room = ?) RETURNING key",
      room_key);
  if (!match.Next()) return 0;
  int rows = 1;
  Query players = database.Prepare("DELETE FROM match_players WHERE match_key = ? RETURNING 1",
                                   match.Integer(0));
  while (players.Next()) ++rows;
  return rows;
}

}  // namespace parlour::store
