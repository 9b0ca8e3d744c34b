#include "server/store/sqlite_teaching.h"

#include "server/room/config.h"
#include "server/store/mark_tables.h"
#include "server/store/sqlite_accounts.h"

namespace parlour::store {
namespace {

using parlour::v1::Assignment;
using parlour::v1::PuzzleSet;

template <typename Message>
Message ShownIn(const Query& row, int column) {
  Message message;
  if (!message.ParseFromString(std::string(row.Bytes(column))))
    throw DamageError("a set or an assignment is damaged");
  return message;
}

// From the columns shown and sealed.
template <typename Message>
Message WholeIn(const Query& row, const RecordCipher& cipher) {
  auto message = ShownIn<Message>(row, 0);
  std::string config;
  if (cipher.Open(row.Bytes(1), message.id(), config) &&
      !message.mutable_config()->ParseFromString(config))
    throw DamageError("a set or an assignment is damaged");
  return message;
}

template <typename Message>
std::string WithoutPuzzles(Message message) {
  *message.mutable_config() = room::ShownConfig(message.config());
  return message.SerializeAsString();
}

std::vector<std::string> SharersWith(Database& database, const std::string& player) {
  constexpr const char* kOrganisers = "SELECT player FROM current_organisers WHERE group_id = ?";
  std::vector<std::string> sharers{player};
  for (const std::string& group : FirstColumn(
           database.Prepare("SELECT group_id FROM current_organisers WHERE player = ?", player))) {
    for (std::string& other : FirstColumn(database.Prepare(kOrganisers, group))) {
      if (std::ranges::count(sharers, other) == 0) sharers.push_back(std::move(other));
    }
  }
  return sharers;
}

constexpr const char* kSetsOfOwner = R"sql(
  SELECT shown, sealed, owner, name FROM sets JOIN players ON players.id = owner
  WHERE owner = ?)sql";

PuzzleSet WithOwner(PuzzleSet set, const Query& row) {
  *set.mutable_owner() = PlayerAt(row, 2);
  return set;
}

int FirstNumber(Query query) { return query.Next() ? static_cast<int>(query.Integer(0)) : 0; }

void WriteAssignment(Database& database, const RecordCipher& cipher, const Assignment& assignment) {
  constexpr const char* kSave = R"sql(
    INSERT INTO assignments (id, group_id, contest, due_ms, shown, sealed)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE EXISTS (SELECT 1 FROM groups WHERE id = ?2)
    ON CONFLICT (id) DO UPDATE SET due_ms = ?4, shown = ?5, sealed = ?6)sql";
  std::int64_t last_due = assignment.due_unix_time_ms();
  for (const auto& [member, due] : assignment.extensions()) last_due = std::max(last_due, due);
  database.Run(kSave, assignment.id(), assignment.group(), std::int64_t{IsContest(assignment)},
               last_due, Blob{WithoutPuzzles(assignment)},
               Blob{cipher.Seal(assignment.config().SerializeAsString(), assignment.id())});
}

}  // namespace

Result<std::optional<PuzzleSet>> SqliteTeaching::FindSet(const std::string& id) {
  constexpr const char* kSet = R"sql(
    SELECT shown, sealed, owner, name FROM sets JOIN players ON players.id = owner
    WHERE sets.id = ?)sql";
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare(kSet, id);
    return row.Next() ? std::optional(WithOwner(WholeIn<PuzzleSet>(row, cipher_), row))
                      : std::nullopt;
  });
}

Result<std::vector<PuzzleSet>> SqliteTeaching::SetsSharedWith(const std::string& player) {
  return transactions_.Read([&](Database& database) {
    std::vector<PuzzleSet> sets;
    for (const std::string& owner : SharersWith(database, player)) {
      for (Query row = database.Prepare(kSetsOfOwner, owner); row.Next();)
        sets.push_back(WithOwner(ShownIn<PuzzleSet>(row, 0), row));
    }
    return sets;
  });
}

Result<bool> SqliteTeaching::SharesSets(const std::string& player, const std::string& owner) {
  return transactions_.Read([&](Database& database) {
    return std::ranges::count(SharersWith(database, player), owner) > 0;
  });
}

Result<std::vector<PuzzleSet>> SqliteTeaching::SetsOf(const std::string& owner) {
  return transactions_.Read([&](Database& database) {
    std::vector<PuzzleSet> sets;
    for (Query row = database.Prepare(kSetsOfOwner, owner); row.Next();)
      sets.push_back(WithOwner(WholeIn<PuzzleSet>(row, cipher_), row));
    return sets;
  });
}

Result<int> SqliteTeaching::CountSets(const std::string& owner) {
  return transactions_.Read([&](Database& database) {
    return FirstNumber(database.Prepare("SELECT count(*) FROM sets WHERE owner = ?", owner));
  });
}

Result<> SqliteTeaching::SaveSet(const PuzzleSet& set) {
  constexpr const char* kSave = R"sql(
    INSERT OR REPLACE INTO sets (id, owner, shown, sealed)
    SELECT ?1, ?2, ?3, ?4 WHERE EXISTS (SELECT 1 FROM players WHERE id = ?2))sql";
  PuzzleSet unnamed = set;
  unnamed.clear_owner();
  const std::string shown = WithoutPuzzles(unnamed);
  const std::string sealed = cipher_.Seal(set.config().SerializeAsString(), set.id());
  return transactions_.Write([&](Database& database) {
    database.Run(kSave, set.id(), set.owner().id(), Blob{shown}, Blob{sealed});
  });
}

Result<> SqliteTeaching::DeleteSet(const std::string& id) {
  return transactions_.Write(
      [&](Database& database) { database.Run("DELETE FROM sets WHERE id = ?", id); });
}

Result<std::optional<Assignment>> SqliteTeaching::FindAssignment(const std::string& id) {
  return transactions_.Read([&](Database& database) {
    Query row = database.Prepare("SELECT shown, sealed FROM assignments WHERE id = ?", id);
    return row.Next() ? std::optional(WholeIn<Assignment>(row, cipher_)) : std::nullopt;
  });
}

Result<AssignmentPage> SqliteTeaching::Assignments(const std::string& group,
                                                   const std::string& member, MatchRange range) {
  constexpr const char* kLatest =
      "SELECT key, shown FROM assignments WHERE group_id = ? AND key < ? ORDER BY key DESC";
  // A range, so that the index serves both one player and all. Ids are hexadecimal.
  constexpr const char* kFinished = R"sql(
    SELECT player, count(*) FROM round_marks
    WHERE assignment = ? AND player BETWEEN ? AND ? GROUP BY player)sql";
  const std::string last = member.empty() ? "g" : member;
  return transactions_.Read([&](Database& database) {
    AssignmentPage page;
    for (Query row = database.Prepare(kLatest, group, range.before); row.Next();) {
      AssignmentPage::Entry entry{ShownIn<Assignment>(row, 1)};
      if (!member.empty() && !IsFor(entry.assignment, member)) continue;
      if (std::ssize(page.entries) == range.limit) {
        page.next_before = row.Integer(0) + 1;
        break;
      }
      for (Query count = database.Prepare(kFinished, entry.assignment.id(), member, last);
           count.Next();)
        entry.finished[std::string(count.Bytes(0))] = static_cast<int>(count.Integer(1));
      page.entries.push_back(std::move(entry));
    }
    return page;
  });
}

Result<int> SqliteTeaching::CountAssignments(const std::string& group) {
  return transactions_.Read([&](Database& database) {
    return FirstNumber(
        database.Prepare("SELECT count(*) FROM assignments WHERE group_id = ?", group));
  });
}

Result<> SqliteTeaching::SaveAssignment(const Assignment& assignment) {
  return transactions_.Write(
      [&](Database& database) { WriteAssignment(database, cipher_, assignment); });
}

Result<> SqliteTeaching::SaveWithAnotherGo(const Assignment& assignment,
                                           const std::string& player) {
  return transactions_.Write([&](Database& database) {
    WriteAssignment(database, cipher_, assignment);
    database.Run(
        "DELETE FROM round_marks WHERE assignment = ? AND ? IN ('', player) AND (? OR NOT solved)",
        assignment.id(), player, std::int64_t{IsContest(assignment)});
  });
}

Result<> SqliteTeaching::DeleteAssignment(const std::string& id) {
  return transactions_.Write(
      [&](Database& database) { database.Run("DELETE FROM assignments WHERE id = ?", id); });
}

Result<std::vector<parlour::v1::Mark>> SqliteTeaching::MarksOf(const std::string& assignment,
                                                               const std::string& player) {
  return transactions_.Read(
      [&](Database& database) { return ReadAssignmentMarks(database, assignment, player); });
}

Result<std::vector<parlour::v1::Program>> SqliteTeaching::ProgramsOf(const std::string& player) {
  return transactions_.Read([&](Database& database) {
    std::vector<parlour::v1::Program> programs;
    for (Query row = database.Prepare(
             "SELECT name, text FROM programs WHERE player = ? ORDER BY name", player);
         row.Next();) {
      programs.emplace_back().set_name(std::string(row.Bytes(0)));
      programs.back().set_text(std::string(row.Bytes(1)));
    }
    return programs;
  });
}

Result<bool> SqliteTeaching::SaveProgram(const std::string& player,
                                         const parlour::v1::Program& program, int most) {
  constexpr const char* kOthers = "SELECT count(*) FROM programs WHERE player = ? AND name != ?";
  constexpr const char* kSave = R"sql(
    INSERT OR REPLACE INTO programs (player, name, text)
    SELECT ?1, ?2, ?3 WHERE EXISTS (SELECT 1 FROM players WHERE id = ?1))sql";
  return transactions_.Write([&](Database& database) {
    if (program.text().empty()) {
      database.Run("DELETE FROM programs WHERE player = ? AND name = ?", player, program.name());
      return true;
    }
    if (FirstNumber(database.Prepare(kOthers, player, program.name())) >= most) return false;
    database.Run(kSave, player, program.name(), program.text());
    return true;
  });
}

}  // namespace parlour::store
