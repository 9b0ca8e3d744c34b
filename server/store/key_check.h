// Makes sure that a server starts with the key that its database was written with.
#pragma once

#include <filesystem>

#include "server/store/record_cipher.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Throws if the database holds sealed records, and the key file is missing or is another key. With
// `accept_loss` it warns instead. It writes nothing.
void CheckKeyFile(const std::filesystem::path& database_file, const std::filesystem::path& key_file,
                  bool accept_loss);

// An empty `key_file` means the one in the data folder.
inline std::filesystem::path KeyFileOf(const std::filesystem::path& folder,
                                       const std::filesystem::path& key_file) {
  return key_file.empty() ? folder / "secrets.key" : key_file;
}

// Notes which key is in use, for the next start's check.
void RecordKey(Database& database, const RecordCipher& cipher);

}  // namespace parlour::store
