#include "common/platform/folders.h"

#include <cstdlib>

namespace parlour::platform {
namespace {

std::optional<std::filesystem::path> FolderIn(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return std::nullopt;
  return value;
}

std::optional<std::filesystem::path> XdgFolder(const char* variable, const char* usual) {
  if (auto chosen = FolderIn(variable)) return chosen;
  const auto home = Home();
  return home ? std::optional(*home / usual) : std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> Home() { return FolderIn(FoldersOfSystem().home_variable); }

std::optional<std::filesystem::path> DataHome() {
  return XdgFolder("XDG_DATA_HOME", FoldersOfSystem().data);
}

std::optional<std::filesystem::path> StateHome() {
  return XdgFolder("XDG_STATE_HOME", FoldersOfSystem().state);
}

}  // namespace parlour::platform
