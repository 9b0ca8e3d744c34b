// What posix.cc shares with linux.cc and generic.cc.
#pragma once

#include <spawn.h>

#include <cstdint>
#include <string_view>
#include <system_error>

namespace parlour::platform {

std::error_code WriteAll(int descriptor, std::string_view bytes);

// The program that opens a URL in the user's browser.
const char* UrlOpener();

// Keeps the descriptors from `first` on from a new program, even those that are not marked to close
// on exec.
void CloseFrom(int first, posix_spawn_file_actions_t& files);

// Only Linux has this: whether statfs returns this type for a network file system.
bool IsNetworkFileSystem(std::int64_t type);

}  // namespace parlour::platform
