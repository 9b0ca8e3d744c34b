// What SIGHUP does: puts changed settings into force in a running server.
#pragma once

#include "server/config/options.h"
#include "server/service/game_service.h"
#include "server/service/outbox.h"
#include "server/transport/grpc/server.h"
#include "server/transport/http/server.h"

namespace parlour {

struct RunningServer {
  const ServerOptions& started_with;
  GameService& service;
  Outbox& outbox;
  rpc::Server& grpc;
  http::Server& web;
};

// If the settings could not be read, it changes nothing. Either way it logs the outcome.
void Reload(const RunningServer& server, const Result<ServerOptions, std::string>& settings);

}  // namespace parlour
