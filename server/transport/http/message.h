// An HTTP request and response as plain values, so that only the connections need Boost.Beast.
#pragma once

#include <fmt/chrono.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "common/result/result.h"

namespace parlour::http {

struct Request {
  std::string method;
  std::string path;                            // Without the query.
  std::map<std::string, std::string> headers;  // Names are in lower case. Repeats are joined.
  std::string body;
  std::string peer;

  const std::string& Header(const std::string& name) const {
    static const std::string kAbsent;
    const auto found = headers.find(name);
    return found == headers.end() ? kAbsent : found->second;
  }
};

struct Response {
  unsigned status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
  std::string_view built_in_body;  // Sent in place of `body`, so that a large file is not copied.
};

// The value of the Date header.
inline std::string DateNow() {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

// Called exactly once, on any thread.
using Respond = std::function<void(Response)>;

// A refusal in the form that the Connect protocol gives errors. `status` overrides the usual one.
Response RefusalResponse(const Refusal& refusal, unsigned status = 0);

}  // namespace parlour::http
