// Builds the HTTP requests that deliver an alert through Twilio (SMS) or ntfy (push).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/alerts/http.h"
#include "server/service/outbox.h"
#include "server/service/players/alert_policy.h"

namespace parlour::alerts {

struct Twilio {
  BaseUrl url;
  std::string account_sid;
  std::string api_key;     // Empty to sign in as the account.
  std::string auth_token;  // The account's token, or the API key's secret.
  std::string from;
  std::vector<std::string> prefixes;
};

struct Ntfy {
  BaseUrl url;
  std::string token;  // Empty if anyone may publish.
};

// The providers that the operator has set up.
struct Providers {
  std::optional<Twilio> twilio;
  std::optional<Ntfy> ntfy;

  AlertPolicy Policy() const;

  // Empty if the policy does not allow the destination, which can happen after the options change.
  std::optional<HttpRequest> RequestFor(const Alert& alert) const;
};

}  // namespace parlour::alerts
