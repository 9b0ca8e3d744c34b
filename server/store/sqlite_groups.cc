#include "server/store/sqlite_groups.h"

#include "server/store/mark_tables.h"
#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

using parlour::v1::Group;

// Without its members.
std::optional<Group> ReadGroup(Database& database, const std::string& id) {
  constexpr const char* kGroup = R"sql(
    SELECT organiser, players.name, groups.name, deleted_ms + ?2, (
      SELECT count(*) FROM current_members WHERE group_id = ?1 AND asked_to_be_forgotten), settings
    FROM groups JOIN players ON players.id = organiser WHERE groups.id = ?1)sql";
  constexpr const char* kCoOrganisers = R"sql(
    SELECT id, name FROM co_organisers JOIN players ON id = player WHERE group_id = ?
    ORDER BY key -- Bounded: one group's organisers.
    )sql";
  Query row = database.Prepare(kGroup, id, kRestorableFor.count());
  if (!row.Next()) return std::nullopt;
  Group group;
  if (!group.ParseFromString(std::string(row.Bytes(5)))) throw DamageError("a group is damaged");
  group.set_id(id);
  *group.mutable_organiser() = PlayerAt(row, 0);
  group.set_name(std::string(row.Bytes(2)));
  group.set_restorable_until_unix_time_ms(row.Integer(3));
  group.set_forget_requests(static_cast<int>(row.Integer(4)));
  for (Query other = database.Prepare(kCoOrganisers, id); other.Next();)
    *group.add_co_organisers() = PlayerAt(other, 0);
  return group;
}

void ReadMembers(Database& database, const RecordCipher& cipher, Group& group) {
  constexpr const char* kMembers = R"sql(
    SELECT player, name, sealed, points, rounds, asked_to_be_forgotten, dropped_ms + ?2,
      coalesce(whole_name, name)
    FROM members JOIN lasting_codes USING (player) WHERE group_id = ?1)sql";
  std::string code;
  for (Query row = database.Prepare(kMembers, group.id(), kRestorableFor.count()); row.Next();) {
    const bool dropped = row.Integer(6) != 0;
    parlour::v1::GroupMember& member = *(dropped ? group.add_dropped() : group.add_members());
    *member.mutable_player() = PlayerAt(row, 0);
    if (!dropped && cipher.Open(row.Bytes(2), member.player().id(), code)) member.set_code(code);
    member.set_points(static_cast<int>(row.Integer(3)));
    member.set_rounds(static_cast<int>(row.Integer(4)));
    member.set_asked_to_be_forgotten(row.Integer(5) != 0);
    member.set_restorable_until_unix_time_ms(row.Integer(6));
    member.set_whole_name(std::string(row.Bytes(7)));
  }
}

void PurgeMember(Database& database, const std::string& member) {
  database.Run("INSERT OR IGNORE INTO purges SELECT group_id, player FROM members WHERE player = ?",
               member);
  database.Run("DELETE FROM lasting_codes WHERE player = ?", member);
  database.Run("UPDATE members SET dropped_ms = 0 WHERE player = ?", member);
}

void PurgeGroup(Database& database, const std::string& group) {
  database.Run("INSERT OR IGNORE INTO purges VALUES (?, '')", group);
  for (const std::string& member :
       FirstColumn(database.Prepare("SELECT player FROM members WHERE group_id = ?", group)))
    PurgeMember(database, member);
  database.Run("DELETE FROM co_organisers WHERE group_id = ?", group);
  database.Run("DELETE FROM tournaments WHERE group_id = ?", group);
  database.Run("DELETE FROM groups WHERE id = ?", group);
}

void LeaveOrganisers(Database& database, const std::string& group, const std::string& player) {
  database.Run("DELETE FROM co_organisers WHERE group_id = ? AND player = ?", group, player);
  if (!database.Prepare("SELECT 1 FROM groups WHERE id = ? AND organiser = ?", group, player)
           .Next())
    return;
  const auto heirs = FirstColumn(database.Prepare(
      "DELETE FROM co_organisers "
      "WHERE key = (SELECT min(key) FROM co_organisers WHERE group_id = ?) RETURNING player",
      group));
  // An invitation that the old owner has kept must not let them back in.
  heirs.empty()
      ? PurgeGroup(database, group)
      : database.Run("UPDATE groups SET organiser = ?, invitation_digest = NULL WHERE id = ?",
                     heirs.front(), group);
}

// NULL in SQL is made from this by nullif.
std::int64_t TimeOrMinusOne(std::optional<Time> when) { return when.value_or(Time(-1)).count(); }

}  // namespace

std::vector<std::string> LeaveAllGroups(Database& database, const std::string& player) {
  auto groups =
      FirstColumn(database.Prepare("SELECT id FROM groups WHERE organiser = ?1 "
                                   "UNION SELECT group_id FROM co_organisers WHERE player = ?1 "
                                   "UNION SELECT group_id FROM members WHERE player = ?1",
                                   player));
  for (const std::string& group : groups) LeaveOrganisers(database, group, player);
  database.Run("DELETE FROM members WHERE player = ?", player);
  return groups;
}

Result<> FinishPurges(Transactions& transactions) {
  const auto purges = transactions.Read([](Database& database) {
    std::vector<MarksToDelete> all;
    for (Query row = database.Prepare("SELECT * FROM purges -- Bounded: those in hand.");
         row.Next();)
      all.push_back({std::string(row.Bytes(0)), std::string(row.Bytes(1))});
    return all;
  });
  PARLOUR_TRY(purges);
  for (const MarksToDelete& purge : *purges) {
    PARLOUR_TRY(transactions.WriteInSteps([&](Database& database) {
      if (DeleteSomeMarks(database, purge)) return true;
      if (purge.player.empty())
        database.Run("DELETE FROM assignments WHERE group_id = ?", purge.owner);
      database.Run("DELETE FROM purges WHERE owner = ? AND player = ?", purge.owner, purge.player);
      return false;
    }));
  }
  return Ok{};
}

Result<std::optional<Group>> SqliteGroups::Find(const std::string& group) {
  return transactions_.Read([&](Database& database) {
    std::optional<Group> found = ReadGroup(database, group);
    if (found) ReadMembers(database, cipher_, *found);
    return found;
  });
}

Result<std::vector<Group>> SqliteGroups::GroupsOf(const std::string& player) {
  constexpr const char* kTheirs = R"sql(
    SELECT id FROM groups WHERE id IN (
      SELECT id FROM groups WHERE organiser = ?1
      UNION SELECT group_id FROM current_organisers WHERE player = ?1
      UNION SELECT group_id FROM current_members WHERE player = ?1)
    ORDER BY name -- Bounded: one player's groups.
    )sql";
  return transactions_.Read([&](Database& database) {
    std::vector<Group> groups;
    for (const std::string& id : FirstColumn(database.Prepare(kTheirs, player))) {
      if (auto group = ReadGroup(database, id)) groups.push_back(*std::move(group));
    }
    return groups;
  });
}

Result<std::map<std::string, room::Roster>> SqliteGroups::ReadRosters(const std::string& group) {
  // Ranges, so that the indexes serve both one group and all. Ids are hexadecimal.
  constexpr const char* kOrganisers = R"sql(
    SELECT id, name, group_id FROM current_organisers JOIN players ON id = player
    WHERE group_id BETWEEN ? AND ? ORDER BY place -- Bounded: the organisers that were asked for.
    )sql";
  constexpr const char* kMembers = R"sql(
    SELECT player, name, group_id, dropped_ms IS NOT NULL, coalesce(whole_name, name) FROM members
    WHERE group_id BETWEEN ? AND ?)sql";
  const std::string last = group.empty() ? "g" : group;
  return transactions_.Read([&](Database& database) {
    std::map<std::string, room::Roster> rosters;
    for (Query row = database.Prepare(kOrganisers, group, last); row.Next();)
      rosters[std::string(row.Bytes(2))].organisers.push_back(PlayerAt(row, 0));
    for (auto& [id, roster] : rosters)
      roster.name = FirstColumn(database.Prepare("SELECT name FROM groups WHERE id = ?", id)).at(0);
    for (Query row = database.Prepare(kMembers, group, last); row.Next();) {
      room::Roster& roster = rosters[std::string(row.Bytes(2))];
      roster.members[std::string(row.Bytes(0))] = {
          .name = std::string(row.Bytes(1)),
          .dropped = row.Integer(3) != 0 || roster.organisers.empty(),
          .whole_name = std::string(row.Bytes(4))};
    }
    return rosters;
  });
}

Result<parlour::v1::TableShown> SqliteGroups::TableShownIn(const std::string& group) {
  return transactions_.Read([&](Database& database) {
    return ReadGroup(database, group).value_or(Group()).table_shown();
  });
}

Result<> SqliteGroups::Save(const Group& group) {
  return transactions_.Write([&](Database& database) {
    database.Run(
        "INSERT INTO groups (id, name, organiser) VALUES (?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET name = excluded.name",
        group.id(), group.name(), group.organiser().id());
    for (const auto& member : group.members()) {
      const parlour::v1::Player& player = member.player();
      InsertPlayer(database, player);
      database.Run("INSERT INTO members (player, group_id, name, whole_name) VALUES (?, ?, ?, ?)",
                   player.id(), group.id(), player.name(), member.whole_name());
      SetLastingCode(database, cipher_, player.id(), member.code());
    }
  });
}

Result<> SqliteGroups::SaveSettings(const Group& group) {
  Group settings;
  settings.set_table_shown(group.table_shown());
  *settings.mutable_lessons() = group.lessons();
  const std::string bytes = settings.SerializeAsString();
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE groups SET settings = ? WHERE id = ?", Blob{bytes}, group.id());
  });
}

Result<> SqliteGroups::SetDeleted(const std::string& group, std::optional<Time> when) {
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE groups SET deleted_ms = nullif(?, -1) WHERE id = ?", TimeOrMinusOne(when),
                 group);
  });
}

Result<> SqliteGroups::SetDropped(const std::string& member, std::optional<Time> when) {
  return transactions_.Write([&](Database& database) {
    database.Run(
        "UPDATE members SET dropped_ms = nullif(?, -1) WHERE player = ? AND dropped_ms IS NOT 0",
        TimeOrMinusOne(when), member);
  });
}

Result<std::vector<std::string>> SqliteGroups::Purge(Time before) {
  constexpr const char* kGroups = "SELECT id FROM groups WHERE deleted_ms < ? LIMIT 1";
  constexpr const char* kMembers =
      "SELECT player FROM members WHERE dropped_ms > 0 AND dropped_ms < ? LIMIT 50";
  // A few at a time, because moves share the commit.
  for (;;) {
    const auto due = transactions_.Read([&](Database& database) {
      return database.Prepare(kGroups, before.count()).Next() ||
             database.Prepare(kMembers, before.count()).Next();
    });
    PARLOUR_TRY(due);
    if (!*due) break;
    PARLOUR_TRY(transactions_.Write([&](Database& database) {
      for (const std::string& group : FirstColumn(database.Prepare(kGroups, before.count())))
        PurgeGroup(database, group);
      for (const std::string& member : FirstColumn(database.Prepare(kMembers, before.count())))
        PurgeMember(database, member);
    }));
  }
  PARLOUR_TRY(FinishPurges(transactions_));
  return transactions_.Read([](Database& database) {
    return FirstColumn(database.Prepare(
        "SELECT player FROM members WHERE asked_to_be_forgotten AND dropped_ms = 0"));
  });
}

Result<> SqliteGroups::ReplaceCode(const std::string& member, const std::string& code) {
  return transactions_.Write([&](Database& database) {
    SetLastingCode(database, cipher_, member, code);
    DeleteTokensOf(database, member);
  });
}

Result<> SqliteGroups::RenameMember(const parlour::v1::GroupMember& member) {
  const parlour::v1::Player& player = member.player();
  return transactions_.Write([&](Database& database) {
    if (database
            .Prepare(
                "SELECT 1 FROM members JOIN players USING (name) WHERE player = ?1 AND id = ?1",
                player.id())
            .Next())
      RenameAccount(database, player);
    database.Run("UPDATE members SET name = ?, whole_name = ? WHERE player = ?", player.name(),
                 member.whole_name(), player.id());
  });
}

Result<bool> SqliteGroups::SetForgetRequest(const std::string& member, bool asked) {
  constexpr const char* kSet = R"sql(
    UPDATE members SET asked_to_be_forgotten = ? WHERE player = ? AND dropped_ms IS NOT 0
    RETURNING 1)sql";
  return transactions_.Write([&](Database& database) {
    return database.Prepare(kSet, std::int64_t{asked}, member).Next();
  });
}

Result<> SqliteGroups::SetInvitation(const std::string& group, const std::string& code,
                                     Time expires) {
  const std::string digest = cipher_.Digest(code);
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE groups SET invitation_digest = ?, invitation_expires_ms = ? WHERE id = ?",
                 Blob{digest}, expires.count(), group);
  });
}

Result<std::string> SqliteGroups::GroupInviting(const std::string& code, Time now) {
  const std::string digest = cipher_.Digest(code);
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare(
        "SELECT id FROM groups "
        "WHERE invitation_digest = ? AND invitation_expires_ms > ? AND deleted_ms IS NULL",
        Blob{digest}, now.count());
    return row.Next() ? std::string(row.Bytes(0)) : "";
  });
}

Result<> SqliteGroups::AddOrganiser(const std::string& group, const std::string& player) {
  return transactions_.Write([&](Database& database) {
    database.Run("INSERT OR IGNORE INTO co_organisers (group_id, player) VALUES (?, ?)", group,
                 player);
    database.Run("UPDATE groups SET invitation_digest = NULL WHERE id = ?", group);
  });
}

Result<> SqliteGroups::RemoveOrganiser(const std::string& group, const std::string& player) {
  return transactions_.Write([&](Database& database) { LeaveOrganisers(database, group, player); });
}

Result<MarkPage> SqliteGroups::Marks(const GroupMarks& wanted) {
  return transactions_.Read([&](Database& database) { return ReadGroupMarks(database, wanted); });
}

Result<parlour::v1::ListGroupMatchesResponse> SqliteGroups::Matches(const std::string& group,
                                                                    std::int64_t before,
                                                                    int limit) {
  return transactions_.Read(
      [&](Database& database) { return ReadGroupMatches(database, group, before, limit); });
}

Result<bool> SqliteGroups::Strike(const std::string& group,
                                  const parlour::v1::UpdateGroupRequest::Strike& strike) {
  return transactions_.Write(
      [&](Database& database) { return StrikeMarks(database, group, strike); });
}

}  // namespace parlour::store
