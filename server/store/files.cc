#include "server/store/files.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "common/platform/files.h"
#include "server/telemetry/log.h"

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

bool IsOwnFile(const std::filesystem::path& file) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"parlour.db", "parlour.db-wal", "parlour.db-shm",
                                       "secrets.key", "admin.token", "address", "running.lock"});
  return std::ranges::count(kNames, file.filename().native()) > 0;
}

std::uintmax_t DatabaseBytes(const std::filesystem::path& folder) {
  std::uintmax_t total = 0;
  for (const char* name : {"parlour.db", "parlour.db-wal"}) {
    std::error_code absent;
    if (const auto bytes = std::filesystem::file_size(folder / name, absent); !absent)
      total += bytes;
  }
  return total;
}

std::string AdminToken(const std::filesystem::path& folder) {
  constexpr std::size_t kTokenBytes = 20;
  const auto file = folder / "admin.token";
  if (!std::filesystem::exists(file))
    WritePrivateFile(file, ToHex(Random::FromEntropy().Bytes(kTokenBytes)) + '\n');
  std::string token;
  std::ifstream(file) >> token;
  if (token.size() < kTokenBytes)
    throw std::runtime_error(
        file.string() + " cannot be read, or its token is too short. Delete it to get a new one.");
  return token;
}

void MakePrivateFolder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  if (const auto error = platform::CreatePrivateFolders(folder))
    throw std::system_error(error, folder.string());
  constexpr fs::perms kOpen = fs::perms::group_all | fs::perms::others_all;
  const fs::perms mode = fs::status(folder).permissions();
  if ((mode & kOpen) == fs::perms::none) return;
  std::error_code error = std::make_error_code(std::errc::directory_not_empty);
  if ((mode & fs::perms::sticky_bit) == fs::perms::none &&
      std::ranges::all_of(fs::directory_iterator(folder), IsOwnFile)) {
    fs::permissions(folder, kOpen, fs::perm_options::remove, error);
  }
  if (error)
    log::Warning("Other users can look into the data folder. Make it private with chmod 700.",
                 {{"data", folder.native()}});
}

bool IsNetworkFileSystem(std::int64_t type) {
  constexpr auto kTypes = std::to_array<std::int64_t>(
      {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, AFS_SUPER_MAGIC,
       CEPH_SUPER_MAGIC, V9FS_MAGIC});
  return std::ranges::count(kTypes, type) > 0;
}

void WarnIfOnNetworkFileSystem(const std::filesystem::path& folder) {
  struct statfs status{};
  if (statfs(folder.c_str(), &status) != 0 || !IsNetworkFileSystem(status.f_type)) return;
  log::Warning(
      "The data folder is on a network file system, such as NFS, where SQLite can lose or damage "
      "data. Choose a local disk with --data.",
      {{"data", folder.native()}});
}

void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
  if (const auto error = platform::WriteFileAtomically(file, bytes))
    throw std::system_error(error, file.string());
}

}  // namespace parlour::store
