// The client's own files: where they are, and how several consoles share them.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "common/platform/files.h"
#include "common/result/result.h"

namespace parlour::client {

// Folders under XDG_STATE_HOME and XDG_DATA_HOME, which may not exist yet.
std::filesystem::path StateFolder();
std::filesystem::path DataFolder();

// Makes a folder that only this user may enter. False if it cannot be written to.
bool MakePrivateFolder(const std::filesystem::path& folder);

Result<std::string, std::error_code> ReadSmallFile(const std::filesystem::path& file);

using platform::FileLock;

}  // namespace parlour::client
