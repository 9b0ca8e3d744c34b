#include "tests/support/temp_folder.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace parlour::test {

TempFolder::TempFolder() {
  std::string name = std::filesystem::temp_directory_path() / "parlour-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::map<std::string, std::string> TempFolder::AsHome() const {
  return {{"HOME", path_},
          {"XDG_CONFIG_HOME", path_ / "config"},
          {"XDG_DATA_HOME", path_ / "data"},
          {"XDG_STATE_HOME", path_ / "state"}};
}

}  // namespace parlour::test
