// Where this user's programs keep their files, by the XDG convention.
#pragma once

#include <filesystem>
#include <optional>

namespace parlour::platform {

// Each is absent for a user without a home, and may not exist yet.
std::optional<std::filesystem::path> DataHome();
std::optional<std::filesystem::path> StateHome();

}  // namespace parlour::platform
