#include "server/alerts/settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/service/players/alert_policy.h"

namespace parlour::alerts {
namespace {

std::string TokenOr(const std::string& given, const char* variable) {
  const char* inherited = std::getenv(variable);
  return CleanLine(given.empty() && inherited ? inherited : given);
}

bool IsOneWord(const std::string& token) {
  return std::ranges::all_of(token, [](unsigned char letter) { return std::isgraph(letter) != 0; });
}

// A phone number, or else a short code or a sender's name.
std::optional<std::string> ReadSender(const std::string& typed) {
  constexpr std::size_t kLongestName = 11;
  if (auto number = NormalisePhone(typed)) return number;
  std::string name = CleanLine(typed);
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == ' ';
  };
  if (name.empty() || name.size() > kLongestName || !std::ranges::all_of(name, plain)) {
    return std::nullopt;
  }
  return name;
}

Result<Ok, std::string> CheckNothingIsMissing(const Settings& settings, const std::string& token) {
  std::vector<std::string_view> missing;
  if (settings.twilio_account_sid.empty()) missing.emplace_back("--twilio-account-sid");
  if (token.empty()) missing.emplace_back("--twilio-auth-token (or TWILIO_AUTH_TOKEN)");
  if (settings.twilio_from.empty()) missing.emplace_back("--twilio-from");
  if (settings.sms_prefixes.empty()) missing.emplace_back("--sms-prefix");
  if (missing.empty()) return Ok{};
  return fmt::format("SMS also needs {}.", fmt::join(missing, " and "));
}

Result<Twilio, std::string> ReadTwilio(const Settings& settings) {
  Twilio twilio{.account_sid = CleanLine(settings.twilio_account_sid),
                .auth_token = TokenOr(settings.twilio_auth_token, "TWILIO_AUTH_TOKEN"),
                .from = ReadSender(settings.twilio_from).value_or("")};
  PARLOUR_TRY(CheckNothingIsMissing(settings, twilio.auth_token));
  const std::string& sid = twilio.account_sid;
  if (sid.size() != 34 || !sid.starts_with("AC") || !FromHex(Folded(sid.substr(2)))) {
    return std::string("--twilio-account-sid must be AC and 32 hexadecimal digits.");
  }
  if (!IsOneWord(twilio.auth_token)) return std::string("--twilio-auth-token must be one word.");
  if (twilio.from.empty()) {
    return std::string(
        "--twilio-from must be a number with its country code, as in +447700900123, or a name of "
        "up to 11 letters and digits.");
  }
  for (const std::string& typed : settings.sms_prefixes) {
    const auto prefix = NormalisePhone(typed);
    if (!prefix) {
      return fmt::format("--sms-prefix must be + and digits, as in +447, not \"{}\".",
                         Excerpt(typed));
    }
    twilio.prefixes.push_back(*prefix);
  }
  const auto url = ReadBaseUrl(settings.twilio_url.empty() ? kTwilioUrl : settings.twilio_url);
  if (!url) return fmt::format("--twilio-url {}.", url.error());
  if (!url->tls && !url->loopback) {
    return std::string("--twilio-url must begin with https://, unless it is on loopback.");
  }
  twilio.url = *url;
  return twilio;
}

Result<Ntfy, std::string> ReadNtfy(const Settings& settings) {
  if (settings.ntfy_url.empty()) return std::string("Push also needs --ntfy-url.");
  const auto url = ReadBaseUrl(settings.ntfy_url);
  if (!url) return fmt::format("--ntfy-url {}.", url.error());
  Ntfy ntfy{.url = *url, .token = TokenOr(settings.ntfy_token, "NTFY_TOKEN")};
  if (!IsOneWord(ntfy.token)) return std::string("--ntfy-token must be one word.");
  return ntfy;
}

}  // namespace

Result<Providers, std::string> ReadProviders(const Settings& settings) {
  Providers providers;
  if (!settings.twilio_account_sid.empty() || !settings.twilio_auth_token.empty() ||
      !settings.twilio_from.empty() || !settings.twilio_url.empty() ||
      !settings.sms_prefixes.empty()) {
    const auto twilio = ReadTwilio(settings);
    PARLOUR_TRY(twilio);
    providers.twilio = *twilio;
  }
  if (!settings.ntfy_url.empty() || !settings.ntfy_token.empty()) {
    const auto ntfy = ReadNtfy(settings);
    PARLOUR_TRY(ntfy);
    providers.ntfy = *ntfy;
  }
  return providers;
}

}  // namespace parlour::alerts
