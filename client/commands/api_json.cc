#include "client/commands/api_json.h"

#include <google/protobuf/util/json_util.h>

#include <string>

namespace parlour::client {

Json ApiJson(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions style;
  style.preserve_proto_field_names = true;
  std::string text;
  const auto status = google::protobuf::util::MessageToJsonString(message, &text, style);
  return status.ok() ? Json::parse(text) : Json{{"error", status.ToString()}};
}

}  // namespace parlour::client
