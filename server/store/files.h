// The data folder and the files in it, which only their owner may read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "common/platform/files.h"

namespace parlour::store {

// If there is an error, throws std::system_error for that path.
void ThrowIf(const std::error_code& error, const std::filesystem::path& path);

// Throws StoreError, with this message, if another process has the folder.
platform::FileLock LockFolder(const std::filesystem::path& folder, const std::string& if_held);

// Whether a file of this name is one that the server, or a console that started it, keeps in the
// folder.
bool IsOwnFile(const std::filesystem::path& file);

// The size of the database with its write-ahead log.
std::uintmax_t DatabaseBytes(const std::filesystem::path& folder);

// Reads the folder's admin token, which it makes if there is none.
std::string AdminToken(const std::filesystem::path& folder);

// Creates the data folder, or closes an existing one to other users. One that holds anything but
// Parlour's files may be shared on purpose, so that gets only a warning.
void MakePrivateFolder(const std::filesystem::path& folder);

// SQLite's locks are not reliable there.
void WarnIfOnNetworkFileSystem(const std::filesystem::path& folder);

// After a crash the file is either whole or absent.
void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace parlour::store
