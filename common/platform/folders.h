// Where this user's programs keep their files: by the XDG convention, or on Windows in
// AppData\Local.
#pragma once

#include <filesystem>
#include <optional>

namespace parlour::platform {

// Each is absent for a user without a home, and may not exist yet.
std::optional<std::filesystem::path> Home();
std::optional<std::filesystem::path> DataHome();
std::optional<std::filesystem::path> StateHome();

// What a system puts below the home folder for each of the last two.
struct UsualFolders {
  const char* home_variable;
  const char* data;
  const char* state;
};
UsualFolders FoldersOfSystem();

}  // namespace parlour::platform
