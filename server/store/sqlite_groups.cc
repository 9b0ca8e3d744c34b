#include "server/store/sqlite_groups.h"

#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

using parlour::v1::Group;

// From the columns id, name, organiser and the organiser's name.
Group GroupIn(const Query& row) {
  Group group;
  group.set_id(std::string(row.Bytes(0)));
  group.set_name(std::string(row.Bytes(1)));
  *group.mutable_organiser() = PlayerAt(row, 2);
  return group;
}

// From the columns key, mark and name.
parlour::v1::Mark MarkIn(const Query& row) {
  parlour::v1::Mark mark;
  if (!mark.ParseFromString(std::string(row.Bytes(1)))) throw DamageError("a mark is damaged");
  mark.mutable_player()->set_name(std::string(row.Bytes(2)));
  return mark;
}

}  // namespace

void InsertMarks(Database& database, const Record& round_ended) {
  const std::int64_t time = round_ended.event().unix_time_ms();
  for (parlour::v1::Mark mark : round_ended.marks()) {
    mark.set_unix_time_ms(time);
    database.Run(
        "INSERT INTO round_marks (owner, player, ended_ms, points, mark) VALUES (?, ?, ?, ?, ?)",
        round_ended.marks_for(), mark.player().id(), time, std::int64_t{mark.points()},
        Blob{mark.SerializeAsString()});
  }
}

std::vector<parlour::v1::Mark> ReadLatestMarks(Database& database, const std::string& owner,
                                               const std::string& player, int limit) {
  // A range, so that the index serves both one player and all. Ids are hexadecimal.
  constexpr const char* kLatest = R"sql(
    SELECT * FROM (
      SELECT key, mark, name FROM round_marks JOIN players ON id = player
      WHERE owner = ? AND player BETWEEN ? AND ? AND NOT banned ORDER BY key DESC LIMIT ?)
    ORDER BY key)sql";
  const std::string last = player.empty() ? "g" : player;
  std::vector<parlour::v1::Mark> marks;
  for (Query row = database.Prepare(kLatest, owner, player, last, std::int64_t{limit}); row.Next();)
    marks.push_back(MarkIn(row));
  return marks;
}

void DeleteGroupRows(Database& database, const std::string& group) {
  database.Run("DELETE FROM members WHERE group_id = ?", group);
  database.Run("DELETE FROM round_marks WHERE owner = ?", group);
  database.Run("DELETE FROM groups WHERE id = ?", group);
}

Result<std::optional<Group>> SqliteGroups::Find(const std::string& group) {
  return transactions_.Read([&](Database& database) -> std::optional<Group> {
    Query row = database.Prepare(
        "SELECT groups.id, groups.name, organiser, players.name FROM groups "
        "JOIN players ON players.id = organiser WHERE groups.id = ?",
        group);
    if (!row.Next()) return std::nullopt;
    Group found = GroupIn(row);
    Query members = database.Prepare(
        "SELECT members.player, name, sealed_code, sum(points), count(points) FROM members "
        "LEFT JOIN round_marks ON owner = group_id AND round_marks.player = members.player "
        "WHERE group_id = ? GROUP BY members.player",
        group);
    for (std::string code; members.Next();) {
      parlour::v1::GroupMember& member = *found.add_members();
      *member.mutable_player() = PlayerAt(members, 0);
      if (cipher_.Open(members.Bytes(2), member.player().id(), code)) member.set_code(code);
      member.set_points(static_cast<int>(members.Integer(3)));
      member.set_rounds(static_cast<int>(members.Integer(4)));
    }
    return found;
  });
}

Result<std::vector<Group>> SqliteGroups::GroupsOf(const std::string& player) {
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare(
        "SELECT groups.id, groups.name, organiser, players.name FROM groups JOIN players ON "
        "players.id = organiser "
        "WHERE organiser = ?1 OR groups.id = (SELECT group_id FROM members WHERE player = ?1) "
        "ORDER BY groups.name",
        player);
    std::vector<Group> groups;
    while (row.Next()) groups.push_back(GroupIn(row));
    return groups;
  });
}

Result<bool> SqliteGroups::IsMember(const std::string& group, const std::string& player) {
  return transactions_.Read([&](Database& database) {
    return database
        .Prepare("SELECT 1 FROM members WHERE group_id = ? AND player = ?", group, player)
        .Next();
  });
}

Result<> SqliteGroups::Save(const Group& group) {
  return transactions_.Write([&](Database& database) {
    database.Run("REPLACE INTO groups VALUES (?, ?, ?)", group.id(), group.name(),
                 group.organiser().id());
    for (const auto& member : group.members()) {
      const parlour::v1::Player& player = member.player();
      InsertPlayer(database, player);
      database.Run("INSERT INTO members VALUES (?, ?, ?, ?, ?)", player.id(), group.id(),
                   player.name(), Blob{cipher_.Digest(member.code())},
                   Blob{cipher_.Seal(member.code(), player.id())});
    }
  });
}

Result<> SqliteGroups::ReplaceCode(const std::string& player, const std::string& code) {
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE members SET code_digest = ?, sealed_code = ? WHERE player = ?",
                 Blob{cipher_.Digest(code)}, Blob{cipher_.Seal(code, player)}, player);
    DeleteTokensOf(database, player);
  });
}

Result<> SqliteGroups::Drop(const std::string& group, const std::string& player) {
  return transactions_.Write([&](Database& database) {
    database.Run("DELETE FROM members WHERE player = ?", player);
    database.Run("DELETE FROM round_marks WHERE owner = ? AND player = ?", group, player);
  });
}

Result<> SqliteGroups::Delete(const std::string& group) {
  return transactions_.Write([&](Database& database) { DeleteGroupRows(database, group); });
}

Result<MarkPage> SqliteGroups::Marks(const std::string& group, Time since, std::int64_t after,
                                     int limit) {
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare(
        "SELECT key, mark, name FROM round_marks JOIN members USING (player) "
        "WHERE owner = ?1 AND group_id = ?1 AND ended_ms >= ?2 AND key > ?3 ORDER BY key LIMIT ?4",
        group, since.count(), after, std::int64_t{limit});
    MarkPage page;
    while (row.Next()) {
      page.marks.push_back(MarkIn(row));
      if (std::ssize(page.marks) == limit) page.next_after = row.Integer(0);
    }
    return page;
  });
}

}  // namespace parlour::store
