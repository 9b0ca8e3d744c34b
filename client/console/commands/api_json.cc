#include "client/console/commands/api_json.h"

#include <google/protobuf/util/json_util.h>

#include <string>

namespace parlour::client {
namespace {

// Otherwise a score of 0 would have no `points`. Protobuf 26 renamed the option.
template <typename Style>
void PrintZeros(Style& style) {
  if constexpr (requires { style.always_print_fields_with_no_presence; }) {
    style.always_print_fields_with_no_presence = true;
  } else {
    style.always_print_primitive_fields = true;
  }
}

}  // namespace

Json ApiJson(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions style;
  style.preserve_proto_field_names = true;
  PrintZeros(style);
  std::string text;
  const auto status = google::protobuf::util::MessageToJsonString(message, &text, style);
  return status.ok() ? Json::parse(text) : Json{{"error", status.ToString()}};
}

}  // namespace parlour::client
