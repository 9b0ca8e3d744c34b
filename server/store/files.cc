#include "server/store/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace parlour::store {
namespace {

[[noreturn]] void ThrowErrno(const std::filesystem::path& path) {
  throw std::system_error(errno, std::generic_category(), path.string());
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path, int flags)
    : path_(path), descriptor_(open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) ThrowErrno(path_);
}

OpenFile::~OpenFile() { close(descriptor_); }

bool OpenFile::TryLock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) ThrowErrno(path_);
  return false;
}

void OpenFile::Write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0) ThrowErrno(path_);
    bytes.remove_prefix(written);
  }
}

void OpenFile::Sync() const {
  if (fsync(descriptor_) != 0) ThrowErrno(path_);
}

void MakePrivateFolder(const std::filesystem::path& folder) {
  if (std::filesystem::create_directories(folder)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  }
}

void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.string() + ".new";
  const OpenFile written(draft, O_WRONLY | O_CREAT | O_TRUNC);
  written.Write(bytes);
  written.Sync();
  std::filesystem::rename(draft, file);
  OpenFile(std::filesystem::absolute(file).parent_path(), O_RDONLY).Sync();
}

}  // namespace parlour::store
