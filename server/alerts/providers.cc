#include "server/alerts/providers.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace parlour::alerts {
namespace {

HttpRequest SmsRequest(const Twilio& twilio, const Alert& alert) {
  return {.service = twilio.url,
          .path = fmt::format("/2010-04-01/Accounts/{}/Messages.json", twilio.account_sid),
          .headers = {"Content-Type: application/x-www-form-urlencoded"},
          .user = twilio.api_key.empty() ? twilio.account_sid : twilio.api_key,
          .password = twilio.auth_token,
          .body = fmt::format("To={}&From={}&Body={}", FormEscaped(alert.destination().phone()),
                              FormEscaped(twilio.from), FormEscaped(alert.text()))};
}

// Publishing as JSON keeps the topic out of the path, where it could name another endpoint.
HttpRequest PushRequest(const Ntfy& ntfy, const Alert& alert) {
  const nlohmann::json message{{"topic", alert.destination().topic()}, {"message", alert.text()}};
  HttpRequest request{
      .service = ntfy.url,
      .path = "/",
      .headers = {"Content-Type: application/json"},
      .body = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
  if (!ntfy.token.empty()) request.headers.push_back("Authorization: Bearer " + ntfy.token);
  return request;
}

}  // namespace

AlertPolicy Providers::Policy() const {
  return {.phone_prefixes = twilio ? twilio->prefixes : std::vector<std::string>(),
          .push = ntfy.has_value()};
}

std::optional<HttpRequest> Providers::RequestFor(const Alert& alert) const {
  if (!Policy().Accept(alert.destination())) return std::nullopt;
  if (alert.destination().has_phone()) return SmsRequest(*twilio, alert);
  if (alert.destination().has_topic()) return PushRequest(*ntfy, alert);
  return std::nullopt;
}

}  // namespace parlour::alerts
