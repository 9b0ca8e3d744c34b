#include "server/store/mark_tables.h"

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
    SELECT round, max(struck), count(name), sum(iif(name IS NULL, 0, points)) FROM round_marks
    LEFT JOIN members ON members.player = round_marks.player AND group_id = owner
      AND dropped_ms IS NULL
    WHERE owner = ? AND room = ? AND match_number = ? AND assignment IS NULL GROUP BY round)sql";
  for (Query row = database.Prepare(kRounds, group, match.room_id(), first.Integer(4));
       row.Next();) {
    parlour::v1::GroupMatch::Round& round = *match.add_rounds();
    round.set_round(static_cast<int>(row.Integer(0)));
    round.set_struck(row.Integer(1) != 0);
    round.set_players(static_cast<int>(row.Integer(2)));
    round.set_points(static_cast<int>(row.Integer(3)));
  }
  return match;
}

}  // namespace

void InsertMarks(Database& database, const std::string& room, const Record& round_ended) {
  for (parlour::v1::Mark mark : round_ended.marks()) {
    mark.set_unix_time_ms(round_ended.event().unix_time_ms());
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
  // A range, so that the index serves both one player and all. Ids are hexadecimal.
  constexpr const char* kLatest = R"sql(
    SELECT * FROM (
      SELECT key, mark, name FROM round_marks INDEXED BY round_marks_by_owner
      JOIN players ON id = player
      WHERE owner = ? AND owner_kind = ? AND player BETWEEN ? AND ? AND ? IN (0, game) AND NOT banned
      ORDER BY key DESC LIMIT ?)
    ORDER BY key)sql";
  const std::string last = wanted.player.empty() ? "g" : wanted.player;
  return PageOf(database.Prepare(kLatest, wanted.owner.id(), std::int64_t{wanted.owner.kind()},
                                 wanted.player, last, std::int64_t{wanted.game},
                                 std::int64_t{wanted.limit}),
                wanted.limit)
      .marks;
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
  constexpr const char* kMarks = R"sql(
    SELECT key, mark, coalesce(whole_name, name)
    FROM round_marks JOIN current_members USING (player)
    WHERE owner = ?1 AND group_id = ?1 AND ?2 IN ('', player) AND ended_ms >= ?3 AND NOT struck
      AND key > ?4 AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment AND contest)
    ORDER BY key LIMIT ?5)sql";
  constexpr const char* kAbsent = R"sql(
    SELECT player, coalesce(whole_name, name) FROM current_members
    WHERE group_id = ?1 AND ?2 IN ('', player) AND NOT EXISTS (
      SELECT 1 FROM round_marks
      WHERE owner = ?1 AND player = current_members.player AND ended_ms >= ?3 AND NOT struck
        AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment AND contest))
    ORDER BY name COLLATE NOCASE)sql";
  MarkPage page = PageOf(database.Prepare(kMarks, wanted.group, wanted.player, wanted.since.count(),
                                          wanted.after, std::int64_t{wanted.limit}),
                         wanted.limit);
  if (page.next_after != 0) return page;
  for (Query row = database.Prepare(kAbsent, wanted.group, wanted.player, wanted.since.count());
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
    SELECT min(key) AS first FROM round_marks WHERE owner = ? AND assignment IS NULL
    GROUP BY room, match_number HAVING first < ? ORDER BY first DESC)sql";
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

bool StrikeMarks(Database& database, const std::string& group,
                 const parlour::v1::UpdateGroupRequest::Strike& strike) {
  return database
      .Prepare(
          "UPDATE round_marks SET struck = ? "
          "WHERE owner = ? AND room = ? AND match_number = ? AND ? IN (0, round) "
          "AND assignment IS NULL RETURNING 1",
          std::int64_t{!strike.undo()}, group, strike.room_id(), std::int64_t{strike.match()},
          std::int64_t{strike.round()})
      .Next();
}

}  // namespace parlour::store
