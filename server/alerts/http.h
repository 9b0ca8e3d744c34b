// One HTTP POST through libcurl, which can be cancelled at any moment.
#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "common/result/result.h"

namespace parlour::alerts {

struct BaseUrl {
  std::string text;  // With no slash at the end.
  bool tls = false;
  bool loopback = false;
};

// Takes http and https only. The error never quotes the text, which may hold a password.
Result<BaseUrl, std::string> ReadBaseUrl(const std::string& typed);

// Escapes a value for a form.
std::string FormEscaped(std::string_view value);

struct HttpRequest {
  BaseUrl service;
  std::string path;
  std::vector<std::string> headers;
  std::string user;  // For Basic authentication, unless it is empty.
  std::string password;
  std::string body;
};

// Only the error code is taken from the body, because the rest may quote private data that was
// sent.
struct HttpResponse {
  int status = 0;  // 0 if none came.
  std::chrono::seconds retry_after{};
  std::string summary;  // Such as "HTTP 400, error code 21211". It is safe to log.
};

// Follows no redirect.
HttpResponse Post(const HttpRequest& request, const std::stop_token& stop);

}  // namespace parlour::alerts
