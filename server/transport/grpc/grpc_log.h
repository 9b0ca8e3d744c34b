// Sends gRPC's own log lines to the server's log.
#pragma once

namespace parlour::rpc {

void AdoptGrpcLog();

}  // namespace parlour::rpc
