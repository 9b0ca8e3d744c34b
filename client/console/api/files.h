// The client's own files: where they are, and how several consoles share them.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

#include "common/result/result.h"

namespace parlour::client {

// Folders under XDG_STATE_HOME and XDG_DATA_HOME, which may not exist yet.
std::filesystem::path StateFolder();
std::filesystem::path DataFolder();

// Makes a folder that only this user may enter. False if it cannot be written to.
bool MakePrivateFolder(const std::filesystem::path& folder);

Result<std::string, std::error_code> ReadSmallFile(const std::filesystem::path& file);

// Takes an exclusive flock without blocking. It is released when every process that has the
// descriptor has closed it.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  FileLock(FileLock&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)), held_elsewhere_(other.held_elsewhere_) {}
  ~FileLock();

  bool held_elsewhere() const { return held_elsewhere_; }
  int descriptor() const { return descriptor_; }  // Negative if the file cannot be opened.

 private:
  int descriptor_;
  bool held_elsewhere_;
};

}  // namespace parlour::client
