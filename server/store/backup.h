// Backups of the database.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "common/result/result.h"

namespace parlour {

struct BackupContents {
  std::int64_t players = 0;
  std::int64_t rooms = 0;
  std::int64_t matches = 0;
};

// Writes a consistent copy of the folder's database to a new file, even while a server uses it, and
// reads all of the copy back. Damaged rooms are an error, but the copy is kept for the sake of the
// rest.
Result<BackupContents, std::string> BackUp(const std::filesystem::path& folder,
                                           const std::filesystem::path& copy);

struct Restored {
  BackupContents contents;
  std::filesystem::path
      previous;  // The folder in which the replaced database is kept, if there was one.
};

// Checks the backup and the key, and then puts a copy of it in place of the folder's database. No
// server may be using the folder. The last two arguments are as for SqliteJournal::Open.
Result<Restored, std::string> Restore(const std::filesystem::path& folder,
                                      const std::filesystem::path& backup,
                                      const std::filesystem::path& key_file, bool without_key);

struct BackupSchedule {
  std::filesystem::path folder;  // Empty for no backups.
  int every_hours = 24;
  int kept = 7;
};

// Makes a backup if the newest is old enough, and then deletes the oldest beyond those to be kept.
// It logs what it does.
void BackUpIfDue(const std::filesystem::path& data, const BackupSchedule& schedule);

}  // namespace parlour
