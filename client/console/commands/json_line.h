// The output of --json.
#pragma once

#include <nlohmann/json.hpp>

#include "client/console/plain/printing.h"

namespace parlour::client {

using Json = nlohmann::ordered_json;

// One line, however narrow the terminal.
inline void PrintJson(const Json& object) { PrintText(object.dump() + '\n'); }

}  // namespace parlour::client
