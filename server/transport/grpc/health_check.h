// Asks a server's gRPC health service whether it is serving.
#pragma once

#include <string>

#include "common/result/result.h"

namespace parlour {

// Takes three seconds at most. The error is a message for the user.
Result<Ok, std::string> AskHealth(const std::string& address, bool tls);

}  // namespace parlour
