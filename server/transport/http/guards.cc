#include "server/transport/http/guards.h"

#include <algorithm>

#include "common/text/text.h"
#include "server/transport/listener/network.h"

namespace parlour::http {
namespace {

bool IsOwnName(const std::string& name, const Settings& settings) {
  const std::string url = Folded(settings.public_url) + '/';
  const bool is_public =
      std::ranges::any_of(std::array{"http://", "https://"}, [&](const char* scheme) {
        return url.starts_with(scheme + name + '/') || url.starts_with(scheme + name + ':');
      });
  return is_public || name == "localhost" || CanonicalIp(name) ||
         std::ranges::count(MachineNames(), name) > 0 ||
         std::ranges::count(settings.allowed_hosts, name) > 0;
}

}  // namespace

Result<> CheckHostAndOrigin(const Request& request, const Settings& settings) {
  const std::string host = Folded(request.Header("host"));
  const auto address = platform::ParseAddress(host);
  // The Host is copied into the Content-Security-Policy, so it may hold no other characters.
  const bool well_formed =
      address && request.Header("host").find_first_not_of(
                     "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]") ==
                     std::string::npos;
  if (!well_formed || !IsOwnName(address->host, settings)) {
    return Refuse(
        reason::kBadOrigin,
        "This server does not answer to the name \"{host}\". Use its IP address, or ask its "
        "operator to add the name to the setting allowed-host.",
        "host"_a = Excerpt(address ? address->host : host));
  }
  // Either scheme is accepted, because a proxy in front may add TLS.
  const std::string origin = Folded(request.Header("origin"));
  if (origin.empty() || origin == "http://" + host || origin == "https://" + host) return Ok{};
  return Refuse(reason::kBadOrigin, "A page from another site may not call this server.");
}

std::string ClientAddress(const Request& request, const Settings& settings) {
  return parlour::ClientAddress(request.peer, request.Header("x-forwarded-for"),
                                settings.trusted_proxies);
}

void AddSecurityHeaders(const std::string& host, Response& response) {
  // Safari 15 does not count a WebSocket as 'self'. The policy has no syntax for an IPv6 address.
  const bool name_sockets = !host.empty() && !host.starts_with('[');
  const std::string policy = fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src "
      "'self'; connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      name_sockets ? fmt::format(" ws://{0} wss://{0}", host) : "");
  response.headers.try_emplace("Content-Security-Policy", policy);
  response.headers["X-Content-Type-Options"] = "nosniff";
  response.headers["Referrer-Policy"] = "same-origin";  // A page's address holds a room's code.
  response.headers.try_emplace("Cache-Control", "no-store");
}

}  // namespace parlour::http
