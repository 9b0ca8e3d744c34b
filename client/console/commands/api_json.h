// The API's messages as the output of --json.
#pragma once

#include <google/protobuf/message.h>

#include "client/console/commands/json_line.h"

namespace parlour::client {

// With the field names that the proto files give.
Json ApiJson(const google::protobuf::Message& message);

}  // namespace parlour::client
