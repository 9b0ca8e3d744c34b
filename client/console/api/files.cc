#include "client/console/api/files.h"

#include <cerrno>
#include <cstdint>
#include <fstream>
#include <iterator>

#include "common/platform/files.h"
#include "common/platform/folders.h"

namespace parlour::client {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestFileBytes = std::uintmax_t{4} * 1024 * 1024;

// Used when the user has no home folder. No file can be created under it.
constexpr const char* kNowhere = "/dev/null";

}  // namespace

fs::path StateFolder() { return platform::StateHome().value_or(kNowhere) / "parlour"; }

// Plain "parlour" is the folder of a server that somebody runs by hand.
fs::path DataFolder() { return platform::DataHome().value_or(kNowhere) / "parlour-console"; }

bool MakePrivateFolder(const fs::path& folder) {
  std::error_code ignored;
  if (platform::CreatePrivateFolders(folder)) return false;
  // The console's own folders may exist already, and be open to others.
  for (const fs::path& own : {StateFolder(), DataFolder(), folder}) {
    if (fs::is_directory(own, ignored))
      fs::permissions(own, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                      ignored);
  }
  return fs::is_directory(folder, ignored) && !platform::CheckWritable(folder);
}

Result<std::string, std::error_code> ReadSmallFile(const fs::path& file) {
  std::error_code error;
  const auto size = fs::file_size(file, error);  // Fails for a pipe, which could block for ever.
  if (error) return error;
  if (size > kLargestFileBytes) return std::make_error_code(std::errc::file_too_large);
  std::ifstream stream(file, std::ios::binary);
  std::string text(size, '\0');
  if (!stream.read(text.data(), std::ssize(text))) {
    return std::error_code(errno, std::generic_category());
  }
  return text;
}

}  // namespace parlour::client
