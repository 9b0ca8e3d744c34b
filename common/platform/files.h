// Files and folders that only their owner may read, and locks on them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "common/result/result.h"

namespace parlour::platform {

// Creates or replaces the file. A reader sees either the old contents or the new.
std::error_code WriteFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// Creates each missing folder of the path. Those that exist are left as they are.
std::error_code CreatePrivateFolders(const std::filesystem::path& folder);

// Creates a folder whose name is that of `start` and some random characters.
Result<std::filesystem::path, std::error_code> CreateUniqueFolder(
    const std::filesystem::path& start);

// Each system implements the rest.

// Both fail if something has that name already.
std::error_code CreatePrivateFolder(const std::filesystem::path& folder);
std::error_code CreatePrivateFile(const std::filesystem::path& file, std::string_view bytes = "");

// Waits until the file, or the names in the folder, are on the disk.
std::error_code Sync(const std::filesystem::path& path);

// Replaces `to`, if it exists.
std::error_code Rename(const std::filesystem::path& from, const std::filesystem::path& to);

// Why this process cannot write to the file or folder, if it cannot.
std::error_code CheckWritable(const std::filesystem::path& path);

// Whether its permissions let other users in. Windows has no such permissions.
bool IsOpenToOthers(const std::filesystem::path& path);

// If this process is root's, gives the file to the owner of the folder.
std::error_code GiveToOwnerOf(const std::filesystem::path& folder,
                              const std::filesystem::path& file);

// Whether this error number of the system's says that the disk, or the user's share of it, is full.
bool MeansDiskFull(int error);

bool IsOnNetworkFileSystem(const std::filesystem::path& folder);

// On Windows, the lock on a folder is a file of this name inside it.
inline constexpr const char* kFolderLockName = "folder.lock";

// Takes an exclusive lock on a folder, or on a file that it creates, without waiting. The lock is
// released when every process that has the handle has closed it.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  FileLock(FileLock&& other) noexcept
      : handle_(std::exchange(other.handle_, -1)), error_(other.error_) {}
  ~FileLock();

  const std::error_code& error() const { return error_; }
  bool held_elsewhere() const { return error_ == std::errc::operation_would_block; }
  std::intptr_t handle() const { return handle_; }  // -1 if the file cannot be opened.

 private:
  std::intptr_t handle_ = -1;
  std::error_code error_;
};

// A private file that lasts as long as this object, and is only in memory where the system allows.
// Its functions throw std::system_error.
class ScratchFile {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  const std::filesystem::path& path() const { return path_; }
  // A reader sees either the old contents or the new.
  void Write(std::string_view bytes) const;

 private:
  int descriptor_;  // Negative if the file is on a disk.
  std::filesystem::path path_;
};

// For ScratchFile. The first returns a negative descriptor on a system that has no files in memory.
int OpenMemoryFile();
std::error_code ReplaceMemoryFile(int descriptor, std::string_view bytes);

}  // namespace parlour::platform
