#include "server/transport/http/connect.h"

#include <google/protobuf/util/json_util.h>

#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/options/tables.h"
#include "common/text/text.h"

namespace parlour::http {
namespace {

using google::protobuf::Message;

// Connect's name and HTTP status for a gRPC status.
std::pair<const char*, unsigned> ConnectCode(StatusCode status) {
  switch (status) {
    using enum StatusCode;
    case kInvalidArgument:
      return {"invalid_argument", 400};
    case kNotFound:
      return {"not_found", 404};
    case kAlreadyExists:
      return {"already_exists", 409};
    case kPermissionDenied:
      return {"permission_denied", 403};
    case kResourceExhausted:
      return {"resource_exhausted", 429};
    case kFailedPrecondition:
      return {"failed_precondition", 400};
    case kUnauthenticated:
      return {"unauthenticated", 401};
    case kUnavailable:
      break;
  }
  return {"unavailable", 503};
}

Response ErrorResponse(const Refusal& refusal, std::string_view code, unsigned status) {
  const v1::Failure failure = ReportRefusal(refusal);
  const nlohmann::json body = {{"code", code}, {"message", CleanLine(failure.message())}};
  Response response{
      .status = status,
      .headers = {{"Content-Type", "application/json"}, {"parlour-reason", failure.reason()}},
      .body = body.dump() + '\n'};
  if (!refusal.arguments.empty())
    response.headers["parlour-arguments"] = ArgumentsAsJson(refusal.arguments);
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer realm=\"parlour\"";
  return response;
}

// Protobuf's own message for a wrong enum value does not list the right ones.
Result<> CheckEnumNames(const nlohmann::json& object, const google::protobuf::Descriptor& type) {
  for (int index = 0; index < type.field_count(); ++index) {
    const auto& field = *type.field(index);
    auto given = object.find(std::string(field.name()));
    if (given == object.end()) given = object.find(std::string(field.json_name()));
    if (given == object.end()) continue;
    if (field.message_type() != nullptr) PARLOUR_TRY(CheckEnumNames(*given, *field.message_type()));
    if (field.enum_type() == nullptr || !given->is_string()) continue;
    const auto name = given->get<std::string>();
    if (field.enum_type()->FindValueByName(name) == nullptr)
      return options::UnknownEnumValue(reason::kBadRequest, *field.enum_type(), field.name(), name);
  }
  return Ok{};
}

const ApiCall* FindCall(const std::string& path) {
  static const auto kByPath = [] {
    std::map<std::string, const ApiCall*> calls;
    for (const ApiCall& call : ApiCalls()) {
      calls[fmt::format("/{}/{}", call.method->service()->full_name(), call.method->name())] =
          &call;
    }
    return calls;
  }();
  const auto found = kByPath.find(path);
  return found == kByPath.end() ? nullptr : found->second;
}

Result<Encoding, Response> EncodingOf(const Request& request) {
  const std::string& header = request.Header("content-type");
  const std::string type = Folded(header.substr(0, header.find(';')));
  const std::string& compression = request.Header("content-encoding");
  if (!compression.empty() && Folded(compression) != "identity") {
    Response response = ErrorResponse(
        Refuse(reason::kBadRequest, "Send an uncompressed body. The only encoding is identity."),
        "unimplemented", 501);
    response.headers["Accept-Encoding"] = "identity";
    return response;
  }
  if (type == "application/json") return Encoding::kJson;
  if (type == "application/proto") return Encoding::kBinary;
  return RefusalResponse(
      Refuse(reason::kBadRequest, "Send Content-Type: application/json or application/proto."),
      415);
}

}  // namespace

Response RefusalResponse(const Refusal& refusal, unsigned status) {
  const auto [code, usual_status] = ConnectCode(refusal.reason.status);
  return ErrorResponse(refusal, code, status == 0 ? usual_status : status);
}

Result<> Decode(Encoding encoding, const std::string& bytes, Message& message) {
  const auto& name = message.GetDescriptor()->name();
  if (encoding == Encoding::kBinary) {
    if (message.ParseFromString(bytes)) return Ok{};
    return Refuse(reason::kBadRequest, "The request is not a {type}.", "type"_a = name);
  }
  const auto status =
      google::protobuf::util::JsonStringToMessage(bytes.empty() ? "{}" : bytes, &message);
  if (status.ok()) return Ok{};
  PARLOUR_TRY(CheckEnumNames(nlohmann::json::parse(bytes, nullptr, /*allow_exceptions=*/false),
                             *message.GetDescriptor()));
  constexpr std::size_t kLongestCause = 200;
  return Refuse(reason::kBadRequest, "The request is not a {type} in JSON: {cause}",
                "type"_a = name,
                "cause"_a = CleanLine(std::string(status.message()).substr(0, kLongestCause)));
}

std::string Encode(Encoding encoding, const Message& message) {
  if (encoding == Encoding::kBinary) return message.SerializeAsString();
  google::protobuf::util::JsonPrintOptions style;
  style.preserve_proto_field_names = true;
  std::string text;
  // This fails only for well-known types with bad values, and the API has none.
  static_cast<void>(google::protobuf::util::MessageToJsonString(message, &text, style));
  return text;
}

void ServeCall(GameService& service, const Request& request, const std::string& address,
               const Respond& respond) {
  const ApiCall* call = FindCall(request.path);
  if (call == nullptr) {
    respond(ErrorResponse(
        Refuse(reason::kBadRequest,
               "There is no such unary call. For a stream, use the WebSocket at /play."),
        "unimplemented", 404));
    return;
  }
  const auto encoding = EncodingOf(request);
  if (!encoding) {
    respond(encoding.error());
    return;
  }
  const auto reply = [respond, encoding = *encoding](const Result<const Message*>& result) {
    const char* type = encoding == Encoding::kJson ? "application/json" : "application/proto";
    respond(result
                ? Response{.headers = {{"Content-Type", type}}, .body = Encode(encoding, **result)}
                : RefusalResponse(result.error()));
  };
  const std::unique_ptr<Message> message(google::protobuf::MessageFactory::generated_factory()
                                             ->GetPrototype(call->method->input_type())
                                             ->New());
  PARLOUR_OR_REFUSE(Decode(*encoding, request.body, *message));
  call->Run(service,
            {.token = BearerToken(request.Header("authorization")),
             .address = [&address] { return address; }},
            *message, reply);
}

}  // namespace parlour::http
