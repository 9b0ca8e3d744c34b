// Checks the operator's alert options and turns them into providers.
#pragma once

#include <string>
#include <vector>

#include "common/result/result.h"
#include "server/alerts/providers.h"

namespace parlour::alerts {

inline constexpr const char* kTwilioUrl = "https://api.twilio.com";

// Each is empty unless its option was given.
struct Settings {
  std::string twilio_account_sid;
  std::string twilio_api_key;
  std::string twilio_auth_token;
  std::string twilio_from;
  std::string twilio_url;
  std::vector<std::string> sms_prefixes;
  std::string ntfy_url;
  std::string ntfy_token;
};

// A token that is not given is read from the environment, but a token there does not by itself
// enable a provider. The error names the option at fault, and quotes no credential.
Result<Providers, std::string> ReadProviders(const Settings& settings);

}  // namespace parlour::alerts
