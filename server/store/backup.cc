#include "server/store/backup.h"

#include <fmt/chrono.h>

#include <regex>
#include <set>

#include "common/platform/files.h"
#include "common/text/text.h"
#include "server/store/files.h"
#include "server/store/key_check.h"
#include "server/store/room_tables.h"
#include "server/store/schema.h"
#include "server/store/sqlite_journal.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

int CountDamagedRooms(store::Database& database) {
  int damaged = 0;
  // The keys' order is the order on disk, so each page of records is read about once.
  for (store::Query rooms = database.Prepare("SELECT id FROM rooms ORDER BY key"); rooms.Next();) {
    if (!store::IsIntact(database, std::string(rooms.Bytes(0)))) ++damaged;
  }
  return damaged;
}

struct Verified {
  BackupContents contents;
  int damaged_rooms = 0;
};

Verified Verify(const std::filesystem::path& copy) {
  store::Database database(store::ReadOnlyUri(copy), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  // The check looks up every row in every index, which overflows the default cache of 2 MB.
  database.Script("PRAGMA cache_size = -65536");  // 64 MB
  if (store::Query check = database.Prepare("PRAGMA integrity_check(1)");
      !check.Next() || check.Bytes(0) != "ok") {
    throw store::DamageError("the copy fails its integrity check");
  }
  if (database.Number("PRAGMA user_version") == 0) throw store::StoreError("it is empty");
  return {{.players = database.Number("SELECT count(*) FROM players"),
           .rooms = database.Number("SELECT count(*) FROM rooms"),
           .matches = database.Number("SELECT count(*) FROM matches")},
          CountDamagedRooms(database)};
}

// Copies what has been committed, including what is still in the write-ahead log.
void CopyDatabase(const std::string& source, const std::filesystem::path& copy) {
  store::Database(source, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
      .Run("VACUUM INTO ?", std::filesystem::absolute(copy).string());
  store::ThrowIf(platform::Sync(copy), copy);
}

std::string TimeForFileName() {
  return fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
}

// So that a restore by root leaves files that the server can use.
void GiveToOwnerOf(const std::filesystem::path& folder, const std::filesystem::path& file) {
  store::ThrowIf(platform::GiveToOwnerOf(folder, file), file);
}

// The database keeps its old name too, so that a crash here cannot leave the folder without one.
std::filesystem::path SetDatabaseAside(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  fs::path aside;
  for (const std::string name : {"parlour.db", "parlour.db-wal", "parlour.db-shm"}) {
    if (!fs::exists(folder / name)) continue;
    if (aside.empty()) {
      const auto made =
          platform::CreateUniqueFolder(folder / ("before-restore-" + TimeForFileName() + "-"));
      if (!made) store::ThrowIf(made.error(), folder);
      aside = *made;
      GiveToOwnerOf(folder, aside);
    }
    fs::create_hard_link(folder / name, aside / name);
    store::ThrowIf(platform::Sync(aside), aside);
    if (name != kDatabaseName) fs::remove(folder / name);
  }
  return aside;
}

// Oldest first.
std::set<std::filesystem::path> ScheduledBackups(const std::filesystem::path& folder) {
  const std::regex name(R"(parlour-2.*-[0-2].*\d\.db)");
  std::set<std::filesystem::path> backups;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (std::regex_match(entry.path().filename().string(), name)) backups.insert(entry.path());
  }
  return backups;
}

void BackUpOnSchedule(const std::filesystem::path& data, const BackupSchedule& schedule) {
  namespace fs = std::filesystem;
  store::ThrowIf(platform::CreatePrivateFolders(schedule.folder), schedule.folder);
  auto backups = ScheduledBackups(schedule.folder);
  if (!backups.empty() &&
      fs::file_time_type::clock::now() - fs::last_write_time(*backups.rbegin()) <
          std::chrono::hours(schedule.every_hours))
    return;
  // It gets its real name once it is verified, so that a bad copy never pushes a good one out.
  const fs::path unverified = schedule.folder / "unverified.db";
  fs::remove(unverified);
  if (const auto copied = BackUp(data, unverified); !copied)
    throw store::StoreError(copied.error());
  const fs::path file = schedule.folder / ("parlour-" + TimeForFileName() + ".db");
  store::ThrowIf(platform::Rename(unverified, file), file);
  store::ThrowIf(platform::Sync(schedule.folder), schedule.folder);
  log::Info("A backup was made.", {{"file", file.string()}});
  backups.erase(file);
  while (std::ssize(backups) >= schedule.kept) fs::remove(backups.extract(backups.begin()).value());
}

}  // namespace

Result<BackupContents, std::string> BackUp(const std::filesystem::path& folder,
                                           const std::filesystem::path& copy) {
  const auto file = std::filesystem::absolute(folder / kDatabaseName);
  bool begun = false;
  try {
    if (!std::filesystem::exists(file)) throw store::StoreError("there is no such database");
    store::ThrowIf(platform::CreatePrivateFile(copy), copy);
    begun = true;
    CopyDatabase(file.string(), copy);
    const auto [contents, damaged] = Verify(copy);
    if (damaged == 0) return contents;
    return fmt::format(
        "The backup {} was written, but the records of {} of its {} are damaged. Keep your earlier "
        "backups.",
        copy.string(), damaged, Counted(contents.rooms, "room"));
  } catch (const std::runtime_error& error) {
    if (begun) std::filesystem::remove(copy);
    return fmt::format("Cannot back up {}: {}.", file.string(), error.what());
  }
}

Result<Restored, std::string> Restore(const std::filesystem::path& folder,
                                      const std::filesystem::path& backup,
                                      const std::filesystem::path& key_file, bool without_key) {
  try {
    if (!std::filesystem::is_regular_file(backup)) throw store::StoreError("there is no such file");
    store::CheckDatabaseFile(backup);
    const auto [contents, damaged] = Verify(backup);
    if (damaged > 0)
      throw store::DamageError(fmt::format("the records of {} of its {} are damaged", damaged,
                                           Counted(contents.rooms, "room")));
    store::CheckKeyFile(backup, store::KeyFileOf(folder, key_file), without_key);
    store::MakePrivateFolder(folder);
    const auto lock =
        store::LockFolder(folder, "a server is using " + folder.string() + ". Stop it first");
    const auto copy = folder / "restoring.db";
    if (std::filesystem::weakly_canonical(copy) == std::filesystem::canonical(backup))
      throw store::StoreError("that is an unfinished copy");
    store::WritePrivateFile(copy, "");
    CopyDatabase(store::ReadOnlyUri(backup), copy);
    GiveToOwnerOf(folder, copy);
    Restored restored{contents, SetDatabaseAside(folder)};
    store::ThrowIf(platform::Rename(copy, folder / kDatabaseName), copy);
    store::ThrowIf(platform::Sync(folder), folder);
    return restored;
  } catch (const std::runtime_error& error) {
    return fmt::format("Cannot restore {}: {}.", backup.string(), error.what());
  }
}

void BackUpIfDue(const std::filesystem::path& data, const BackupSchedule& schedule) {
  try {
    BackUpOnSchedule(data, schedule);
  } catch (const std::runtime_error& error) {
    log::Error("A scheduled backup failed, and will be retried.", {{"cause", error.what()}});
  }
}

}  // namespace parlour
