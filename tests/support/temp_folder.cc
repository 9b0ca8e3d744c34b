#include "tests/support/temp_folder.h"

#include <system_error>

#include "common/platform/files.h"

namespace parlour::test {

TempFolder::TempFolder() {
  const auto made =
      platform::CreateUniqueFolder(std::filesystem::temp_directory_path() / "parlour-test-");
  if (!made) throw std::system_error(made.error(), "Cannot make a temporary folder");
  path_ = *made;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::map<std::string, std::string> TempFolder::AsHome() const {
  return {{"HOME", path_.string()},
          {"XDG_CONFIG_HOME", (path_ / "config").string()},
          {"XDG_DATA_HOME", (path_ / "data").string()},
          {"XDG_STATE_HOME", (path_ / "state").string()}};
}

}  // namespace parlour::test
