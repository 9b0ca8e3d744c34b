#include "server/store/backup.h"

#include <fcntl.h>

#include "common/base/text.h"
#include "server/store/files.h"
#include "server/store/room_tables.h"
#include "server/store/schema.h"
#include "server/store/sqlite_journal.h"

namespace parlour {
namespace {

int CountDamagedRooms(store::Database& database) {
  int damaged = 0;
  for (store::Query rooms = database.Prepare("SELECT id FROM rooms"); rooms.Next();) {
    if (!store::IsIntact(database, std::string(rooms.Bytes(0)))) ++damaged;
  }
  return damaged;
}

Result<BackupContents, std::string> Verify(const std::filesystem::path& copy) {
  store::Database database(store::ReadOnlyUri(copy), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  if (store::Query check = database.Prepare("PRAGMA integrity_check(1)");
      !check.Next() || check.Bytes(0) != "ok") {
    throw store::DamageError("the copy fails its integrity check");
  }
  const BackupContents contents{.players = database.Number("SELECT count(*) FROM players"),
                                .rooms = database.Number("SELECT count(*) FROM rooms"),
                                .matches = database.Number("SELECT count(*) FROM matches")};
  const int damaged = CountDamagedRooms(database);
  if (damaged == 0) return contents;
  return fmt::format(
      "The backup {} was written, but the records of {} of its {} are damaged. Keep your earlier "
      "backups.",
      copy.string(), damaged, Counted(contents.rooms, "room"));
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
    store::Database(file, SQLITE_OPEN_READONLY)
        .Run("VACUUM INTO ?", std::filesystem::absolute(copy).string());
    target.Sync();
    return Verify(copy);
  } catch (const std::runtime_error& error) {
    if (begun) std::filesystem::remove(copy);
    return fmt::format("Cannot back up {}: {}.", file.string(), error.what());
  }
}

}  // namespace parlour
