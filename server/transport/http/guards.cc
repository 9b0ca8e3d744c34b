#include "server/transport/http/guards.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

#include "common/base/text.h"
#include "server/transport/listener/network.h"

namespace parlour::http {
namespace {

bool IsOwnName(const std::string& name, const Settings& settings) {
  std::array<char, HOST_NAME_MAX + 1> buffer{};
  gethostname(buffer.data(), HOST_NAME_MAX);
  const std::string machine = Folded(buffer.data());
  return name == "localhost" || name == machine ||
         name == machine.substr(0, machine.find('.')) + ".local" || CanonicalIp(name) ||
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
    return Refuse(reason::kBadOrigin,
                  "This server does not answer to the name \"{}\". Use its IP address, or ask its "
                  "operator to add the name with --allowed-host.",
                  Excerpt(address ? address->host : host));
  }
  // Either scheme is accepted, because a proxy in front may add TLS.
  const std::string origin = Folded(request.Header("origin"));
  if (origin.empty() || origin == "http://" + host || origin == "https://" + host) return Ok{};
  return Refuse(reason::kBadOrigin, "A page from another site may not call this server.");
}

// Each proxy appends the address that it was called from, so the list is read from its end.
std::string ClientAddress(const Request& request, const Settings& settings) {
  std::string address = request.peer;
  std::string_view forwarded = request.Header("x-forwarded-for");
  while (!forwarded.empty() && std::ranges::count(settings.trusted_proxies, address) > 0) {
    const std::size_t start = forwarded.rfind(',') + 1;
    const auto earlier = CanonicalIp(CleanLine(forwarded.substr(start)));
    if (!earlier) break;
    address = *earlier;
    forwarded = forwarded.substr(0, std::max<std::size_t>(start, 1) - 1);
  }
  return address;
}

void AddSecurityHeaders(const std::string& host, Response& response) {
  // Safari 15 does not count a WebSocket as 'self'. The policy has no syntax for an IPv6 address.
  const bool name_sockets = !host.empty() && !host.starts_with('[');
  response.headers["Content-Security-Policy"] = fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src "
      "'self'; connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      name_sockets ? fmt::format(" ws://{0} wss://{0}", host) : "");
  response.headers["X-Content-Type-Options"] = "nosniff";
  response.headers["Referrer-Policy"] = "same-origin";  // A page's address holds a room's code.
  response.headers.try_emplace("Cache-Control", "no-store");
}

}  // namespace parlour::http
