#include "common/platform/folders.h"

#include <cstdlib>

namespace parlour::platform {
namespace {

std::optional<std::filesystem::path> XdgFolder(const char* variable, const char* usual) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return chosen;
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home == '/') return std::filesystem::path(home) / usual;
  return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> DataHome() {
  return XdgFolder("XDG_DATA_HOME", ".local/share");
}

std::optional<std::filesystem::path> StateHome() {
  return XdgFolder("XDG_STATE_HOME", ".local/state");
}

}  // namespace parlour::platform
