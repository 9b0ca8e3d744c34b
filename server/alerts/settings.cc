#include "server/alerts/settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "common/crypto/digest.h"
#include "common/text/text.h"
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

// What Twilio takes with no country code: a short code, or a number in North America.
bool IsLocalSender(const std::string& digits) {
  return !digits.starts_with('0') && digits.find_first_not_of("0123456789") == std::string::npos &&
         ((digits.size() >= 3 && digits.size() <= 8) || digits.size() == 10 ||
          (digits.size() == 11 && digits.starts_with('1')));
}

bool IsSenderName(const std::string& name) {
  constexpr std::size_t kLongestName = 11;
  const auto is_letter = [](unsigned char letter) { return std::isalpha(letter) != 0; };
  const auto allowed = [&](char letter) {
    return is_letter(letter) ||
           std::string_view("0123456789 -+_&").find(letter) != std::string_view::npos;
  };
  return name.size() <= kLongestName && std::ranges::any_of(name, is_letter) &&
         std::ranges::all_of(name, allowed);
}

std::optional<std::string> ReadSender(const std::string& typed) {
  constexpr std::size_t kFewestDigits = 7;
  if (auto number = NormalisePhone(typed); number && number->size() > kFewestDigits) return number;
  const std::string name = CleanLine(typed);
  std::string digits = name;
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == '-'; });
  if (IsLocalSender(digits)) return digits;
  return IsSenderName(name) ? std::optional(name) : std::nullopt;
}

bool IsSid(const std::string& sid, std::string_view prefix) {
  return sid.size() == 34 && sid.starts_with(prefix) && FromHex(Folded(sid.substr(2)));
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
                .api_key = CleanLine(settings.twilio_api_key),
                .auth_token = TokenOr(settings.twilio_auth_token, "TWILIO_AUTH_TOKEN"),
                .from = ReadSender(settings.twilio_from).value_or("")};
  PARLOUR_TRY(CheckNothingIsMissing(settings, twilio.auth_token));
  if (!IsSid(twilio.account_sid, "AC")) {
    return fmt::format("--twilio-account-sid must be AC and 32 hexadecimal digits.{}",
                       twilio.account_sid.starts_with("SK")
                           ? " Give an API key as --twilio-api-key, and its account here."
                           : "");
  }
  if (!twilio.api_key.empty() && !IsSid(twilio.api_key, "SK")) {
    return std::string("--twilio-api-key must be SK and 32 hexadecimal digits.");
  }
  if (!IsOneWord(twilio.auth_token)) return std::string("--twilio-auth-token must be one word.");
  if (twilio.from.empty()) {
    return std::string(
        "--twilio-from must be a number with its country code, as in +447700900123, a short code, "
        "or a name of up to 11 letters, digits, spaces and - + _ &.");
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
      !settings.twilio_api_key.empty() || !settings.twilio_from.empty() ||
      !settings.twilio_url.empty() || !settings.sms_prefixes.empty()) {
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
