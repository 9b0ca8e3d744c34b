#include "server/transport/http/router.h"

#include <nlohmann/json.hpp>

#include "server/transport/http/guards.h"
#include "server/transport/http/web_files.h"
#include "server/transport/listener/network.h"

namespace parlour::http {
namespace {

Response WrongMethod(const char* allowed) {
  Response response = RefusalResponse(
      Refuse(reason::kBadRequest, "This path takes only {methods}.", "methods"_a = allowed), 405);
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace

void Router::NoteBusy(int change) {
  busy_changed = std::chrono::steady_clock::now();
  busy += change;
}

void Router::Serve(const Request& request, const Respond& respond) {
  const auto allowed = CheckHostAndOrigin(request, settings);
  if (!reached && IsAnotherDevice(ClientAddress(request, settings))) reached = true;
  const Respond reply = [respond, host = allowed ? request.Header("host") : ""](Response response) {
    AddSecurityHeaders(host, response);
    respond(std::move(response));
  };
  const bool is_call = request.path.starts_with("/parlour.");
  if (!allowed) {
    reply(RefusalResponse(allowed.error()));
  } else if (is_call && request.method == "POST") {
    ServeCall(service, request, ClientAddress(request, settings), reply);
  } else if (is_call || (request.method != "GET" && request.method != "HEAD")) {
    reply(WrongMethod(is_call ? "POST" : "GET, HEAD"));
  } else if (request.path == kPlayPath) {
    Response response =
        RefusalResponse(Refuse(reason::kBadRequest, "This path is a WebSocket."), 426);
    response.headers.insert({{"Upgrade", "websocket"}, {"Connection", "Upgrade"}});
    reply(std::move(response));
  } else if (request.path == "/server-info.json") {
    reply({.headers = {{"Content-Type", "application/json"}},
           .body = nlohmann::json{{"urls", urls()},
                                  {"fixed", !settings.public_url.empty()},
                                  {"reached", reached.load()}}
                       .dump()});
  } else {
    reply(ServeWebFile(request, settings));
  }
}

Result<Encoding> Router::CheckUpgrade(const Request& request) const {
  PARLOUR_TRY(CheckHostAndOrigin(request, settings));
  std::string offered = "," + request.Header("sec-websocket-protocol") + ",";
  std::erase(offered, ' ');
  for (const Encoding encoding : {Encoding::kBinary, Encoding::kJson}) {
    const bool found =
        offered.find(fmt::format(",{},", Subprotocol(encoding))) != std::string::npos;
    if (found && request.path == kPlayPath) return encoding;
  }
  return Refuse(reason::kBadRequest,
                "Open the WebSocket at {path}, with the subprotocol {binary} or {json}.",
                "path"_a = kPlayPath, "binary"_a = Subprotocol(Encoding::kBinary),
                "json"_a = Subprotocol(Encoding::kJson));
}

}  // namespace parlour::http
