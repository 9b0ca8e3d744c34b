// Checks a TLS certificate and its key, because gRPC's own error does not say what is wrong.
#pragma once

#include <string>

#include "common/result/result.h"

namespace parlour::config {

// Both are PEM text. The error begins with the flag at fault.
Result<Ok, std::string> CheckKeyPair(const std::string& certificate, const std::string& key);

}  // namespace parlour::config
