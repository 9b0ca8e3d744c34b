// Options as the environment and a config file give them, before their values are checked.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/result/result.h"

namespace parlour::config {

inline constexpr const char* kConfigVariable = "PARLOUR_CONFIG";

struct Setting {
  std::string name;  // The flag without its dashes.
  std::string value;
  std::string origin;  // "PARLOUR_MAX_ROOMS", or "server.conf, line 3".
};
using Settings = std::vector<Setting>;
using Names = std::span<const std::string>;

// "PARLOUR_MAX_ROOMS" for "max-rooms".
std::string VariableFor(std::string_view name);

// " Did you mean --max-rooms?", or nothing if no known name is near.
std::string Suggestion(std::string_view typed, Names known, std::string_view prefix = "");

// Adds a warning for each unknown PARLOUR_ variable. `saved` holds the config file's settings:
// TWILIO_AUTH_TOKEN and NTFY_TOKEN are read here only to override a token in that file.
Settings ReadEnvironment(Names known, const Settings& saved, std::vector<std::string>& warnings);

// Lines of `name = value`. The error names the line, and quotes no value.
Result<Settings, std::string> ReadFile(const std::filesystem::path& file, Names known);

}  // namespace parlour::config
