// Files and folders that only their owner may read.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace parlour::platform {

// Creates or replaces the file, with mode 0600. A reader sees either the old contents or the new.
std::error_code WriteFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// Creates each missing folder of the path with mode 0700. Those that exist are left as they are.
std::error_code CreatePrivateFolders(const std::filesystem::path& folder);

}  // namespace parlour::platform
