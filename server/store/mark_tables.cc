#include "server/store/mark_tables.h"

#include <algorithm>
#include <map>

#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

// From the columns key, mark and name.
parlour::v1::Mark MarkIn(const Query& row) {
  parlour::v1::Mark mark;
  if (!mark.ParseFromString(std::string(row.Bytes(1)))) throw DamageError("a mark is damaged");
  if (!IsBot(mark.player())) mark.mutable_player()->set_name(std::string(row.Bytes(2)));
  return mark;
}

MarkPage PageOf(Query row, int limit) {
  MarkPage page;
  while (row.Next()) {
    page.marks.push_back(MarkIn(row));
    if (std::ssize(page.marks) == limit) page.next_after = row.Integer(0);
  }
  return page;
}

parlour::v1::GroupMatch GroupMatchAt(Database& database, const std::string& group,
                                     std::int64_t first_key) {
  Query first = database.Prepare(
      "SELECT key, mark, '', room, match_number FROM round_marks WHERE key = ?", first_key);
  first.Next();
  const parlour::v1::Mark mark = MarkIn(first);
  parlour::v1::GroupMatch match;
  match.set_room_id(std::string(first.Bytes(3)));
  match.set_room_code(mark.room_code());
  match.set_match(mark.match());
  match.set_game(mark.game());
  match.set_unix_time_ms(mark.unix_time_ms());
  constexpr const char* kRounds = R"sql(
    SELECT round, struck, name IS NOT NULL, round_marks.points
    FROM round_marks INDEXED BY round_marks_by_match
    LEFT JOIN members ON members.player = round_marks.player AND group_id = owner
      AND dropped_ms IS NULL
    WHERE owner = ? AND room = ? AND match_number = ? AND assignment IS NULL)sql";
  std::map<std::int64_t, parlour::v1::GroupMatch::Round> rounds;
  for (Query row = database.Prepare(kRounds, group, match.room_id(), first.Integer(4));
       row.Next();) {
    parlour::v1::GroupMatch::Round& round = rounds[row.Integer(0)];
    round.set_round(static_cast<int>(row.Integer(0)));
    round.set_struck(round.struck() || row.Integer(1) != 0);
    if (row.Integer(2) == 0) continue;
    round.set_players(round.players() + 1);
    round.set_points(round.points() + static_cast<int>(row.Integer(3)));
  }
  for (const auto& [number, round] : rounds) *match.add_rounds() = round;
  return match;
}

// The key before the first of a group's marks that ended at or after `since`.
std::int64_t KeyBefore(Database& database, const std::string& group, Time since) {
  constexpr const char* kFirst = R"sql(
    SELECT coalesce(min(key) - 1, (SELECT max(key) FROM round_marks))
    FROM round_marks INDEXED BY round_marks_by_owners_time WHERE owner = ? AND ended_ms >= ?)sql";
  if (since <= Time::zero()) return 0;
  Query row = database.Prepare(kFirst, group, since.count());
  return row.Next() ? row.Integer(0) : 0;
}

}  // namespace

void InsertMarks(Database& database, const std::string& room, const Record& round_ended) {
  for (parlour::v1::Mark mark : round_ended.marks()) {
    if (mark.unix_time_ms() == 0) mark.set_unix_time_ms(round_ended.event().unix_time_ms());
    InsertMark(database, room, round_ended.marks_owner(), std::move(mark));
  }
}

void InsertMark(Database& database, const std::string& room, const v1::MarkOwner& owner,
                parlour::v1::Mark mark) {
  constexpr const char* kInsert = R"sql(
    INSERT INTO round_marks (room, match_number, round, game, owner_kind, owner, player, ended_ms, points, mark,
      solved, assignment)
    SELECT ?1, ?2, ?3, ?4, ?5, nullif(?6, ''), ?7, ?8, ?9, ?10, ?12, nullif(?13, '')
    WHERE (?11 OR EXISTS (SELECT 1 FROM players WHERE id = ?7))
      AND (?13 = '' OR EXISTS (SELECT 1 FROM assignments WHERE id = ?13)))sql";
  const bool is_bot = IsBot(mark.player());
  const v1::MarkOwner& counted_for = is_bot ? v1::MarkOwner::default_instance() : owner;
  if (!is_bot) mark.mutable_player()->clear_name();
  database.Run(kInsert, room, std::int64_t{mark.match()}, std::int64_t{mark.round()},
               std::int64_t{mark.game()}, std::int64_t{counted_for.kind()}, counted_for.id(),
               mark.player().id(), mark.unix_time_ms(), std::int64_t{mark.points()},
               Blob{mark.SerializeAsString()}, std::int64_t{is_bot}, std::int64_t{mark.solved()},
               mark.assignment());
}

std::vector<parlour::v1::Mark> ReadLatestMarks(Database& database, const OwnedMarks& wanted) {
  constexpr const char* kOfAll = R"sql(
    SELECT key, mark, name FROM round_marks INDEXED BY round_marks_by_owner
    CROSS JOIN players ON id = player
    WHERE owner = ?1 AND owner_kind = ?2 AND ?4 IN (0, game) AND NOT banned
    ORDER BY key DESC LIMIT ?5)sql";
  constexpr const char* kOfOne = R"sql(
    SELECT key, mark, name FROM round_marks INDEXED BY round_marks_by_owners_player
    CROSS JOIN players ON id = player
    WHERE owner = ?1 AND owner_kind = ?2 AND player = ?3 AND ?4 IN (0, game) AND NOT banned
    ORDER BY key DESC LIMIT ?5)sql";
  MarkPage page =
      PageOf(database.Prepare(wanted.player.empty() ? kOfAll : kOfOne, wanted.owner.id(),
                              std::int64_t{wanted.owner.kind()}, wanted.player,
                              std::int64_t{wanted.game}, std::int64_t{wanted.limit}),
             wanted.limit);
  std::ranges::reverse(page.marks);
  return std::move(page.marks);
}

MarkPage ReadMatchMarks(Database& database, const std::string& room, int match, std::int64_t after,
                        int limit) {
  constexpr const char* kMarks = R"sql(
    SELECT round_marks.key, mark, coalesce(room_names.name, members.name, players.name, '')
    FROM rooms JOIN round_marks ON round_marks.room = rooms.id
    LEFT JOIN room_names ON room_names.room = rooms.key AND room_names.player = round_marks.player
    LEFT JOIN members ON members.player = round_marks.player AND members.group_id = rooms.group_id
    LEFT JOIN players ON players.id = round_marks.player
    WHERE rooms.id = ? AND match_number = ? AND round_marks.key > ? ORDER BY round_marks.key LIMIT ?)sql";
  return PageOf(database.Prepare(kMarks, room, std::int64_t{match}, after, std::int64_t{limit}),
                limit);
}

MarkPage ReadPlayerMarks(Database& database, const std::string& player, std::int64_t after,
                         int limit) {
  constexpr const char* kOwn = R"sql(
    SELECT key, mark, name FROM round_marks JOIN players ON id = player
    WHERE player = ? AND key > ? ORDER BY key LIMIT ?)sql";
  return PageOf(database.Prepare(kOwn, player, after, std::int64_t{limit}), limit);
}

std::vector<parlour::v1::Mark> ReadAssignmentMarks(Database& database,
                                                   const std::string& assignment,
                                                   const std::string& player) {
  constexpr const char* kMarks =
      "SELECT key, mark, '' FROM round_marks WHERE assignment = ? AND player BETWEEN ? AND ?";
  const std::string last = player.empty() ? "g" : player;
  return PageOf(database.Prepare(kMarks, assignment, player, last), 0).marks;
}

MarkPage ReadGroupMarks(Database& database, const GroupMarks& wanted) {
  constexpr const char* kOfAll = R"sql(
    SELECT key, mark, coalesce(whole_name, name)
    FROM round_marks INDEXED BY round_marks_by_owner CROSS JOIN current_members USING (player)
    WHERE owner = ?1 AND group_id = ?1 AND ended_ms >= ?3 AND NOT struck
      AND key > ?4 AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment AND contest)
    ORDER BY key LIMIT ?5)sql";
  constexpr const char* kOfOne = R"sql(
    SELECT key, mark, coalesce(whole_name, name)
    FROM round_marks INDEXED BY round_marks_by_owners_player CROSS JOIN current_members USING (player)
    WHERE owner = ?1 AND group_id = ?1 AND player = ?2 AND ended_ms >= ?3 AND NOT struck
      AND key > ?4 AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment AND contest)
    ORDER BY key LIMIT ?5)sql";
  constexpr const char* kAbsent = R"sql(
    SELECT player, coalesce(whole_name, name) FROM current_members
    WHERE group_id = ?1 AND ?2 IN ('', player) AND NOT EXISTS (
      SELECT 1 FROM round_marks INDEXED BY round_marks_by_owners_player
      WHERE owner = ?1 AND player = current_members.player AND ended_ms >= ?3 AND NOT struck
        AND key > ?4 AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment AND contest))
    ORDER BY name COLLATE NOCASE -- Bounded: one group's members.
    )sql";
  const auto first = [&] { return KeyBefore(database, wanted.group, wanted.since); };
  MarkPage page =
      PageOf(database.Prepare(wanted.player.empty() ? kOfAll : kOfOne, wanted.group, wanted.player,
                              wanted.since.count(), wanted.after == 0 ? first() : wanted.after,
                              std::int64_t{wanted.limit}),
             wanted.limit);
  if (page.next_after != 0) return page;
  for (Query row =
           database.Prepare(kAbsent, wanted.group, wanted.player, wanted.since.count(), first());
       row.Next();) {
    parlour::v1::Mark& mark = page.marks.emplace_back();
    *mark.mutable_player() = PlayerAt(row, 0);
    mark.set_absent(true);
  }
  return page;
}

parlour::v1::ListGroupMatchesResponse ReadGroupMatches(Database& database, const std::string& group,
                                                       std::int64_t before, int limit) {
  constexpr const char* kFirstKeys = R"sql(
    SELECT key FROM round_marks AS mark INDEXED BY round_marks_by_owner
    WHERE owner = ?1 AND key < ?2 AND assignment IS NULL AND NOT EXISTS (
      SELECT 1 FROM round_marks INDEXED BY round_marks_by_match
      WHERE room = mark.room AND match_number = mark.match_number AND key < mark.key AND owner = ?1)
    ORDER BY key DESC)sql";
  parlour::v1::ListGroupMatchesResponse page;
  for (Query row = database.Prepare(kFirstKeys, group, before); row.Next();) {
    if (page.matches_size() == limit) {
      page.set_next_page_token(std::to_string(row.Integer(0) + 1));
      break;
    }
    *page.add_matches() = GroupMatchAt(database, group, row.Integer(0));
  }
  return page;
}

bool DeleteSomeMarks(Database& database, const MarksToDelete& wanted) {
  constexpr const char* kOfOwner = R"sql(
    DELETE FROM round_marks WHERE key IN (SELECT key FROM round_marks WHERE owner = ?1 LIMIT ?3)
    RETURNING key)sql";
  constexpr const char* kOfPlayer = R"sql(
    DELETE FROM round_marks WHERE key IN (
      SELECT key FROM round_marks WHERE player = ?2 AND ?1 IN ('', owner) LIMIT ?3)
    RETURNING key)sql";
  constexpr std::int64_t kAtOnce = 20;
  return !FirstColumn(database.Prepare(wanted.player.empty() ? kOfOwner : kOfPlayer, wanted.owner,
                                       wanted.player, kAtOnce))
              .empty();
}

bool StrikeMarks(Database& database, const std::string& group,
                 const parlour::v1::UpdateGroupRequest::Strike& strike) {
  return database
      .Prepare(
          "UPDATE round_marks INDEXED BY round_marks_by_match SET struck = ? "
          "WHERE owner = ? AND room = ? AND match_number = ? AND ? IN (0, round) "
          "AND assignment IS NULL RETURNING 1",
          std::int64_t{!strike.undo()}, group, strike.room_id(), std::int64_t{strike.match()},
          std::int64_t{strike.round()})
      .Next();
}

}  // namespace parlour::store
