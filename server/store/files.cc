#include "server/store/files.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <system_error>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "server/store/sqlite.h"
#include "server/telemetry/log.h"

namespace parlour::store {

void ThrowIf(const std::error_code& error, const std::filesystem::path& path) {
  if (error) throw std::system_error(error, path.string());
}

platform::FileLock LockFolder(const std::filesystem::path& folder, const std::string& if_held) {
  platform::FileLock lock(folder);
  if (lock.held_elsewhere()) throw StoreError(if_held);
  ThrowIf(lock.error(), folder);
  return lock;
}

bool IsOwnFile(const std::filesystem::path& file) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"parlour.db", "parlour.db-wal", "parlour.db-shm", "secrets.key", "admin.token", "address",
       "running.lock", platform::kFolderLockName});
  return std::ranges::count(kNames, file.filename().string()) > 0;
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
  ThrowIf(platform::CreatePrivateFolders(folder), folder);
  constexpr fs::perms kOpen = fs::perms::group_all | fs::perms::others_all;
  const fs::perms mode = fs::status(folder).permissions();
  if (!platform::IsOpenToOthers(folder)) return;
  std::error_code error = std::make_error_code(std::errc::directory_not_empty);
  if ((mode & fs::perms::sticky_bit) == fs::perms::none &&
      std::ranges::all_of(fs::directory_iterator(folder), IsOwnFile)) {
    fs::permissions(folder, kOpen, fs::perm_options::remove, error);
  }
  if (error)
    log::Warning("Other users can look into the data folder. Make it private with chmod 700.",
                 {{"data", folder.string()}});
}

void WarnIfOnNetworkFileSystem(const std::filesystem::path& folder) {
  if (!platform::IsOnNetworkFileSystem(folder)) return;
  log::Warning(
      "The data folder is on a network file system, such as NFS, where SQLite can lose or damage "
      "data. Choose a local disk with --data.",
      {{"data", folder.string()}});
}

void WritePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
  ThrowIf(platform::WriteFileAtomically(file, bytes), file);
}

}  // namespace parlour::store
