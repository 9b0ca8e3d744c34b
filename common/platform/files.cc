#include "common/platform/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"

namespace parlour::platform {
namespace {

namespace fs = std::filesystem;

fs::path WithRandomEnding(fs::path start) { return start += ToHex(Random::FromEntropy().Bytes(4)); }

}  // namespace

std::error_code WriteFileAtomically(const fs::path& file, std::string_view bytes) {
  const fs::path draft = WithRandomEnding(fs::path(file) += ".");
  std::error_code error = CreatePrivateFile(draft, bytes);
  if (!error) error = Rename(draft, file);
  if (std::error_code ignored; error) {
    fs::remove(draft, ignored);
    return error;
  }
  // The rename is durable only once the folder is synced.
  return Sync(fs::absolute(file, error).parent_path());
}

std::error_code CreatePrivateFolders(const fs::path& folder) {
  std::error_code ignored;
  if (!folder.has_relative_path() || fs::is_directory(folder, ignored)) return {};
  if (const auto error = CreatePrivateFolders(folder.parent_path())) return error;
  const auto error = CreatePrivateFolder(folder);
  return error == std::errc::file_exists ? std::error_code() : error;
}

Result<fs::path, std::error_code> CreateUniqueFolder(const fs::path& start) {
  const fs::path folder = WithRandomEnding(start);
  if (const auto error = CreatePrivateFolder(folder)) return error;
  return folder;
}

ScratchFile::ScratchFile()
    : descriptor_(OpenMemoryFile()), path_(fmt::format("/proc/self/fd/{}", descriptor_)) {
  if (descriptor_ >= 0) return;
  const auto folder = CreateUniqueFolder(fs::temp_directory_path() / "parlour-");
  if (!folder) throw std::system_error(folder.error(), "Cannot make a temporary folder");
  path_ = *folder / "scratch";
}

ScratchFile::~ScratchFile() {
  if (std::error_code ignored; descriptor_ < 0) {
    fs::remove_all(path_.parent_path(), ignored);
  } else {
    close(descriptor_);
  }
}

void ScratchFile::Write(std::string_view bytes) const {
  if (const auto error = descriptor_ < 0 ? WriteFileAtomically(path_, bytes)
                                         : ReplaceMemoryFile(descriptor_, bytes))
    throw std::system_error(error, "Cannot write a temporary file");
}

}  // namespace parlour::platform
