#include "server/service/players/alert_policy.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "common/text/text.h"

namespace parlour {
namespace {

Result<std::string> ReadPhone(const std::string& typed) {
  constexpr std::size_t kFewestDigits = 7;
  const auto phone = NormalisePhone(typed);
  if (phone && phone->size() > kFewestDigits) return *phone;
  return Refuse(reason::kBadDestination,
                "Give the phone number with its country code, as in +44 7700 900123.");
}

Result<std::string> ReadTopic(const std::string& typed) {
  constexpr std::size_t kLongestTopic = 64;
  std::string topic = CleanLine(typed);
  const auto allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  };
  if (topic.empty() || topic.size() > kLongestTopic || !std::ranges::all_of(topic, allowed)) {
    return Refuse(reason::kBadDestination,
                  "A topic is 1 to {most} letters, digits, - and _, and not a URL.",
                  "most"_a = kLongestTopic);
  }
  // ntfy has pages of its own at these paths.
  constexpr auto kReserved = std::to_array<std::string_view>(
      {"account", "app", "docs", "file", "login", "metrics", "settings", "signup", "static", "v1"});
  if (std::ranges::count(kReserved, topic) > 0) {
    return Refuse(
        reason::kBadDestination,
        "ntfy keeps the topic {topic} for itself. Choose another, which is hard to guess.",
        "topic"_a = topic);
  }
  return topic;
}

}  // namespace

std::optional<std::string> NormalisePhone(const std::string& typed) {
  constexpr std::size_t kMostDigits = 15;
  std::string number = Folded(typed);
  if (const auto trunk = number.find("(0)"); trunk != std::string::npos) number.erase(trunk, 3);
  std::erase_if(number, [](char letter) {
    return std::string_view(" -.()/").find(letter) != std::string_view::npos;
  });
  if (number.starts_with("00")) number.replace(0, 2, 1, '+');
  if (!number.starts_with('+') || number.size() < 2 || number.size() > kMostDigits + 1 ||
      number[1] == '0' || number.find_first_not_of("0123456789", 1) != std::string::npos) {
    return std::nullopt;
  }
  return number;
}

Result<v1::AlertDestination> AlertPolicy::Accept(const v1::AlertDestination& asked) const {
  v1::AlertDestination destination;
  if (asked.has_phone()) {
    if (phone_prefixes.empty())
      return Refuse(reason::kAlertsOff, "This server's operator has not set up SMS.");
    const auto phone = ReadPhone(asked.phone());
    PARLOUR_TRY(phone);
    if (std::ranges::none_of(phone_prefixes, [&](const std::string& prefix) {
          return phone->starts_with(prefix);
        })) {
      return Refuse(reason::kBadDestination,
                    "This server sends SMS only to numbers that begin with {prefixes}.",
                    "prefixes"_a = fmt::join(phone_prefixes, " or "));
    }
    destination.set_phone(*phone);
  } else if (asked.has_topic()) {
    if (!push)
      return Refuse(reason::kAlertsOff, "This server's operator has not set up push messages.");
    const auto topic = ReadTopic(asked.topic());
    PARLOUR_TRY(topic);
    destination.set_topic(*topic);
  }
  return destination;
}

}  // namespace parlour
