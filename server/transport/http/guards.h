// Keeps other web sites from using a visitor's browser to call this server.
#pragma once

#include <string>

#include "server/transport/http/message.h"
#include "server/transport/http/settings.h"

namespace parlour::http {

// The Host must be one of this server's names, which stops DNS rebinding. An Origin must match it.
Result<> CheckHostAndOrigin(const Request& request, const Settings& settings);

// The peer's address, or the one that it forwards if it is a trusted proxy.
std::string ClientAddress(const Request& request, const Settings& settings);

// `host` is the request's Host if that was accepted, and otherwise empty.
void AddSecurityHeaders(const std::string& host, Response& response);

}  // namespace parlour::http
