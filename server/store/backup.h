// Backups of the database.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "common/base/result.h"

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

}  // namespace parlour
