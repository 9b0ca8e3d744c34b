#include "server/store/backup.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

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
  for (store::Query rooms = database.Prepare("SELECT id FROM rooms"); rooms.Next();) {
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
void CopyDatabase(const std::string& source, const std::filesystem::path& copy,
                  const store::OpenFile& target) {
  store::Database(source, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
      .Run("VACUUM INTO ?", std::filesystem::absolute(copy).string());
  target.Sync();
}

std::string TimeForFileName() {
  return fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
}

// So that a restore by root leaves files that the server can use.
void GiveToOwnerOf(const std::filesystem::path& folder, const std::filesystem::path& file) {
  struct stat status{};
  if (geteuid() != 0 || (stat(folder.c_str(), &status) == 0 &&
                         chown(file.c_str(), status.st_uid, status.st_gid) == 0))
    return;
  throw std::system_error(errno, std::generic_category(), file.string());
}

// The database keeps its old name too, so that a crash here cannot leave the folder without one.
std::filesystem::path SetDatabaseAside(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  fs::path aside;
  for (const std::string name : {"parlour.db", "parlour.db-wal", "parlour.db-shm"}) {
    if (!fs::exists(folder / name)) continue;
    if (aside.empty()) {
      std::string pattern = folder / ("before-restore-" + TimeForFileName() + "-XXXXXX");
      if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), pattern);
      aside = pattern;
      GiveToOwnerOf(folder, aside);
    }
    fs::create_hard_link(folder / name, aside / name);
    store::OpenFile(aside, O_RDONLY | O_DIRECTORY).Sync();
    if (name != kDatabaseName) fs::remove(folder / name);
  }
  return aside;
}

// Oldest first.
std::set<std::filesystem::path> ScheduledBackups(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> backups;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (fnmatch("parlour-2*-[0-2]*[0-9].db", entry.path().filename().c_str(), 0) == 0)
      backups.insert(entry.path());
  }
  return backups;
}

void BackUpOnSchedule(const std::filesystem::path& data, const BackupSchedule& schedule) {
  namespace fs = std::filesystem;
  if (const auto error = platform::CreatePrivateFolders(schedule.folder))
    throw std::system_error(error, schedule.folder.string());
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
  fs::rename(unverified, file);
  store::OpenFile(schedule.folder, O_RDONLY | O_DIRECTORY).Sync();
  log::Info("A backup was made.", {{"file", file.native()}});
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
    const store::OpenFile target(copy, O_WRONLY | O_CREAT | O_EXCL);
    begun = true;
    CopyDatabase(file, copy, target);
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
    const store::OpenFile lock(folder, O_RDONLY | O_DIRECTORY);
    if (!lock.TryLock())
      throw store::StoreError("a server is using " + folder.string() + ". Stop it first");
    const auto copy = folder / "restoring.db";
    if (std::filesystem::weakly_canonical(copy) == std::filesystem::canonical(backup))
      throw store::StoreError("that is an unfinished copy");
    CopyDatabase(store::ReadOnlyUri(backup), copy,
                 store::OpenFile(copy, O_WRONLY | O_CREAT | O_TRUNC));
    GiveToOwnerOf(folder, copy);
    Restored restored{contents, SetDatabaseAside(folder)};
    std::filesystem::rename(copy, folder / kDatabaseName);
    lock.Sync();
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
