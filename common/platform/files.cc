#include "common/platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace parlour::platform {
namespace {

// Writes the bytes, if there are any, then syncs and closes the descriptor.
std::error_code WriteAndClose(int descriptor, std::string_view bytes) {
  if (descriptor < 0) return {errno, std::generic_category()};
  for (ssize_t written = 0;
       !bytes.empty() && (written = write(descriptor, bytes.data(), bytes.size())) > 0;) {
    bytes.remove_prefix(written);
  }
  const int error = bytes.empty() && fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  return {error, std::generic_category()};
}

}  // namespace

std::error_code WriteFileAtomically(const std::filesystem::path& file, std::string_view bytes) {
  std::string draft = file.string() + ".XXXXXX";
  std::error_code error = WriteAndClose(mkostemp(draft.data(), O_CLOEXEC), bytes);
  if (!error) std::filesystem::rename(draft, file, error);
  if (error) {
    unlink(draft.c_str());
    return error;
  }
  // The rename is durable only once the folder is synced.
  const auto folder = std::filesystem::absolute(file, error).parent_path();
  return WriteAndClose(open(folder.c_str(), O_RDONLY | O_CLOEXEC), "");
}

std::error_code CreatePrivateFolders(const std::filesystem::path& folder) {
  std::filesystem::path made;
  for (const auto& part : folder) {
    made /= part;
    std::error_code ignored;
    if (std::filesystem::is_directory(made, ignored)) continue;
    if (mkdir(made.c_str(), S_IRWXU) != 0 && errno != EEXIST)
      return {errno, std::generic_category()};
  }
  return {};
}

}  // namespace parlour::platform
