// The data folder and the files in it, which only their owner may read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace parlour::store {

// An open file or folder. Its functions throw std::system_error.
class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  // Takes an exclusive lock, held until destruction or process exit. False if it is already held.
  bool TryLock() const;
  void Sync() const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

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

// Whether statfs gives this type for a network file system, where SQLite's locks are not reliable.
bool IsNetworkFileSystem(std::int64_t type);
void WarnIfOnNetworkFileSystem(const std::filesystem::path& folder);

// After a crash the file is either whole or absent.
void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace parlour::store
