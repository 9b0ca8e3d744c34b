#include "server/store/sqlite_admin.h"

#include "server/room/naming.h"
#include "server/store/files.h"
#include "server/store/mark_tables.h"
#include "server/store/rewrite_history.h"
#include "server/store/scrub.h"
#include "server/store/sqlite_accounts.h"
#include "server/store/sqlite_groups.h"
#include "server/store/sqlite_tournaments.h"

namespace parlour::store {
namespace {

using Texts = std::vector<std::string>;

// Returns the ids of the groups that the player was in.
Texts DeleteAccount(Database& database, const std::string& player) {
  Texts groups = LeaveAllGroups(database, player);
  DeleteTournamentsOnlyOf(database, player);
  DeleteTokensOf(database, player);
  database.Run("DELETE FROM lasting_codes WHERE player = ?", player);
  database.Run("DELETE FROM ratings WHERE player = ?", player);
  database.Run("DELETE FROM sets WHERE owner = ?", player);
  database.Run("DELETE FROM programs WHERE player = ?", player);
  database.Run("DELETE FROM players WHERE id = ?", player);
  return groups;
}

void RenameInRooms(Database& database, const parlour::v1::Player& player) {
  database.Run("UPDATE room_names SET name = ? WHERE player = ? AND NOT removed", player.name(),
               player.id());
}

}  // namespace

Result<std::vector<parlour::v1::Account>> SqliteAdmin::Accounts(
    const parlour::v1::Player& after, int limit,
    const std::function<bool(const parlour::v1::Player&)>& wanted, bool only_organisers) {
  constexpr const char* kAccounts = R"sql(
    SELECT id, name, banned, seen_ms, (SELECT count(*) FROM tokens WHERE player = players.id),
      (SELECT groups.name FROM current_members JOIN groups ON groups.id = group_id
       WHERE player = players.id),
      (SELECT count(*) FROM tournaments WHERE organiser = players.id)
    FROM players WHERE name COLLATE NOCASE >= ?1 AND (name COLLATE NOCASE, id) > (?1, ?2)
    ORDER BY name COLLATE NOCASE, id)sql";
  constexpr const char* kRuns = R"sql(
    SELECT name FROM current_organisers JOIN groups ON id = group_id WHERE player = ?
    ORDER BY name -- Bounded: one player's groups.
    )sql";
  return transactions_.Read([&](Database& database) {
    std::vector<parlour::v1::Account> accounts;
    for (Query row = database.Prepare(kAccounts, after.name(), after.id());
         std::ssize(accounts) < limit && row.Next();) {
      if (!wanted(PlayerAt(row, 0))) continue;
      const Texts runs = FirstColumn(database.Prepare(kRuns, row.Bytes(0)));
      if (only_organisers && runs.empty() && row.Integer(6) == 0 &&
          !database.Prepare("SELECT 1 FROM sets WHERE owner = ?", row.Bytes(0)).Next())
        continue;
      parlour::v1::Account& account = accounts.emplace_back();
      account.mutable_runs_groups()->Add(runs.begin(), runs.end());
      account.set_tournaments(static_cast<int>(row.Integer(6)));
      *account.mutable_player() = PlayerAt(row, 0);
      account.set_banned(row.Integer(2) != 0);
      account.set_last_seen_unix_time_ms(row.Integer(3));
      account.set_tokens(static_cast<int>(row.Integer(4)));
      account.set_group_name(std::string(row.Bytes(5)));
    }
    return accounts;
  });
}

Result<> SqliteAdmin::SetBanned(const std::string& player, bool banned) {
  return transactions_.Write([&](Database& database) {
    database.Run("UPDATE players SET banned = ? WHERE id = ?", std::int64_t{banned}, player);
  });
}

Result<> SqliteAdmin::DeleteTokens(const std::string& player) {
  return transactions_.Write([&](Database& database) { DeleteTokensOf(database, player); });
}

Result<> SqliteAdmin::RenameEverywhere(const parlour::v1::Player& player) {
  const std::scoped_lock lock(rewriting_);
  room::Erasure erasure(player, /*forget=*/false);
  PARLOUR_TRY(transactions_.Read([&](Database& database) {
    if (CameFromList(database, player.id())) erasure.KeepFromPublic();
  }));
  PARLOUR_TRY(RewriteHistory(transactions_, cipher_, erasure));
  return transactions_.Write([&](Database& database) {
    RenameAccount(database, player);
    RenameInRooms(database, player);
    database.Run("UPDATE players SET name_fixed = 1 WHERE id = ?", player.id());
    database.Run("UPDATE members SET name = ?, whole_name = NULL WHERE player = ?", player.name(),
                 player.id());
  });
}

Result<Texts> SqliteAdmin::BeginErasure(const std::string& player) {
  return transactions_.Write([&](Database& database) {
    database.Run("INSERT OR IGNORE INTO erasures SELECT id, name FROM players WHERE id = ?",
                 player);
    return DeleteAccount(database, player);
  });
}

Result<Texts> SqliteAdmin::PendingErasures() {
  return transactions_.Read([](Database& database) {
    return FirstColumn(database.Prepare("SELECT player FROM erasures -- Bounded: those in hand."));
  });
}

Result<> SqliteAdmin::FinishErasures(const Texts& players) {
  const std::scoped_lock lock(rewriting_);
  for (const std::string& player : players) {
    parlour::v1::Player former;
    former.set_id(player);
    former.set_name(room::kFormerName);
    room::Erasure erasure(former, /*forget=*/true);
    PARLOUR_TRY(transactions_.Read([&](Database& database) {
      for (const std::string& name :
           FirstColumn(database.Prepare("SELECT name FROM erasures WHERE player = ?", player)))
        erasure.AddOldName(name);
    }));
    PARLOUR_TRY(RewriteHistory(transactions_, cipher_, erasure));
    PARLOUR_TRY(transactions_.WriteInSteps(
        [&](Database& database) { return DeleteSomeMarks(database, {.player = player}); }));
    PARLOUR_TRY(transactions_.Write([&](Database& database) {
      DeleteAccount(database, player);  // A call of theirs may have been under way.
      RenameInRooms(database, former);
      database.Run("DELETE FROM round_marks WHERE player = ?", player);
      database.Run("UPDATE erasures SET name = '' WHERE player = ?", player);
    }));
  }
  PARLOUR_TRY(FinishPurges(transactions_));
  PARLOUR_TRY(Scrub(transactions_));
  return transactions_.Write([&](Database& database) {
    for (const std::string& player : players)
      database.Run("DELETE FROM erasures WHERE player = ?", player);
  });
}

Texts SqliteAdmin::OtherFiles() {
  Texts names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    if (!IsOwnFile(entry.path())) names.push_back(entry.path().filename().string());
  }
  return names;
}

Result<> SqliteAdmin::NoteSeen(const Texts& players, Time now) {
  const auto unnoted = transactions_.Read([](Database& database) {
    return FirstColumn(database.Prepare("SELECT id FROM players WHERE seen_ms IS NULL LIMIT 5000"));
  });
  PARLOUR_TRY(unnoted);
  if (players.empty() && unnoted->empty()) return Ok{};
  return transactions_.Write([&](Database& database) {
    for (const Texts* ids : {&players, &*unnoted}) {
      for (const std::string& id : *ids)
        database.Run("UPDATE players SET seen_ms = ? WHERE id = ?", now.count(), id);
    }
  });
}

Result<Texts> SqliteAdmin::DeleteIdle(Time since) {
  // An organiser is kept for as long as one of their groups has a member.
  constexpr const char* kIdle = R"sql(
    SELECT id FROM players WHERE seen_ms < ? AND NOT EXISTS (
      SELECT 1 FROM groups JOIN current_members ON group_id = groups.id WHERE organiser = players.id)
    LIMIT 100)sql";
  constexpr const char* kOldMarks = R"sql(
    DELETE FROM round_marks
    WHERE key IN (SELECT key FROM round_marks WHERE ended_ms < ? LIMIT 500) RETURNING key)sql";
  Texts deleted;
  for (bool more = true; more;) {
    PARLOUR_TRY(transactions_.Write([&](Database& database) {
      const Texts idle = FirstColumn(database.Prepare(kIdle, since.count()));
      for (const std::string& player : idle) DeleteAccount(database, deleted.emplace_back(player));
      const Texts marks = FirstColumn(database.Prepare(kOldMarks, since.count()));
      database.Run("DELETE FROM alert_days WHERE day < ?",
                   std::int64_t{std::chrono::floor<std::chrono::days>(since).count()});
      database.Run("DELETE FROM tournaments WHERE changed_ms < ?", since.count());
      database.Run("DELETE FROM assignments WHERE due_ms < ?", since.count());
      more = !idle.empty() || !marks.empty();
    }));
  }
  return deleted;
}

Result<> SqliteAdmin::ReleaseSpace() {
  constexpr std::int64_t kPagesAtOnce = 128;
  const std::scoped_lock lock(rewriting_);
  std::int64_t free_pages = 0;
  const auto pages = transactions_.Read([&](Database& database) {
    free_pages = database.Number("PRAGMA freelist_count");
    return database.Number("PRAGMA page_count");
  });
  PARLOUR_TRY(pages);
  if (free_pages < *pages / 10) return Ok{};  // New records will soon fill so few.
  PARLOUR_TRY(transactions_.WriteInSteps([&](Database& database) {
    database.Script(fmt::format("PRAGMA incremental_vacuum({})", kPagesAtOnce));
    return (free_pages -= kPagesAtOnce) > 0;
  }));
  return EmptyWriteAheadLog(transactions_);
}

}  // namespace parlour::store
