// Reads options from PARLOUR_ variables.

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "common/platform/discovery.h"
#include "common/platform/process.h"
#include "common/text/nearest.h"
#include "common/text/text.h"
#include "server/config/settings.h"

namespace parlour::config {
namespace {

constexpr std::string_view kPrefix = "PARLOUR_";

std::string UpperSnakeCase(std::string_view name) {
  std::string converted;
  for (const unsigned char letter : name) {
    converted += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return converted;
}

// TWILIO_AUTH_TOKEN and NTFY_TOKEN may be set for another program. So they only replace a token
// that the config file gives, and never switch alerts on.
Settings ProviderTokens(const Settings& saved) {
  Settings settings;
  for (const Setting& setting : saved) {
    if (setting.name != "twilio-auth-token" && setting.name != "ntfy-token") continue;
    const std::string variable = UpperSnakeCase(setting.name);
    const char* value = std::getenv(variable.c_str());
    if (value != nullptr && *value != '\0') settings.push_back({setting.name, value, variable});
  }
  return settings;
}

void WarnOfUnknownVariables(Names known, std::vector<std::string>& warnings) {
  std::vector<std::string> endings{"CONFIG", "SERVER", "TLS_CA"};  // Two are the console's.
  for (const std::string& name : known) endings.push_back(UpperSnakeCase(name));
  for (const std::string_view text : platform::Environment()) {
    if (!text.starts_with(kPrefix)) continue;
    const auto ending = text.substr(0, text.find('=')).substr(kPrefix.size());
    if (std::ranges::find(endings, ending) != endings.end()) continue;
    warnings.push_back(fmt::format("{}{} is not a setting, and is ignored.{}", kPrefix,
                                   Excerpt(ending), Suggestion(ending, endings, kPrefix)));
  }
}

}  // namespace

std::string VariableFor(std::string_view name) {
  return std::string(kPrefix) + UpperSnakeCase(name);
}

std::string Suggestion(std::string_view typed, Names known, std::string_view prefix) {
  const auto nearest = Nearest(typed, known);
  return nearest ? fmt::format(" Did you mean {}{}?", prefix, *nearest) : "";
}

Settings ReadEnvironment(Names known, const Settings& saved, std::vector<std::string>& warnings) {
  WarnOfUnknownVariables(known, warnings);
  Settings settings = ProviderTokens(saved);
  for (const std::string& name : known) {
    const std::string variable = VariableFor(name);
    const char* value = std::getenv(variable.c_str());
    // An empty variable counts as unset. An empty twilio-url is kept and refused instead, so that a
    // broken test set-up cannot reach the real Twilio.
    if (value == nullptr || (*value == '\0' && name != "twilio-url")) continue;
    // The console reads this one too, and the two must agree.
    if (variable == platform::kNoDiscoveryVariable) value = platform::DiscoveryIsOff() ? "1" : "0";
    settings.push_back({name, value, variable});
  }
  return settings;
}

}  // namespace parlour::config
