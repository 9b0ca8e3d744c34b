// Writes a file so that a crash cannot leave it half written.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace parlour::platform {

// Creates or replaces the file, with mode 0600. A reader sees either the old contents or the new.
std::error_code WriteFileAtomically(const std::filesystem::path& file, std::string_view bytes);

}  // namespace parlour::platform
