// Checks a certificate and its key, of which gRPC would only say that it has no credentials.
#pragma once

#include <string>

#include "common/base/result.h"

namespace parlour::config {

// Both are PEM text. The error begins with the flag at fault.
Result<Ok, std::string> CheckKeyPair(const std::string& certificate, const std::string& key);

}  // namespace parlour::config
