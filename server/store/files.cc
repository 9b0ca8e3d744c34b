#include "server/store/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "common/platform/files.h"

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

void OpenFile::Sync() const {
  if (fsync(descriptor_) != 0) ThrowErrno(path_);
}

void MakePrivateFolder(const std::filesystem::path& folder) {
  if (std::filesystem::create_directories(folder)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  }
}

void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
  if (const auto error = platform::WriteFileAtomically(file, bytes))
    throw std::system_error(error, file.string());
}

}  // namespace parlour::store
