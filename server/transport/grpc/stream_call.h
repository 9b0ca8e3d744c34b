// WatchRoom streams, which carry updates that the host has already serialised.
#pragma once

#include "parlour/v1/room_service.grpc.pb.h"
#include "server/transport/grpc/queues.h"

namespace parlour::rpc {

using RoomService = v1::RoomService::WithRawMethod_WatchRoom<v1::RoomService::AsyncService>;

// Waits for the next stream. Each one that arrives waits for its successor.
void AwaitWatch(Queues& queues, RoomService& service, GameService& host);

}  // namespace parlour::rpc
