// Joins each method of the API to the host's function of the same name.
#pragma once

#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/puzzle_service.grpc.pb.h"
#include "parlour/v1/rating_service.grpc.pb.h"
#include "server/transport/grpc/stream_call.h"

namespace parlour::rpc {

class Services {
 public:
  void Register(grpc::ServerBuilder& builder);

  // Call once the server has started.
  void Serve(Queues& queues, GameService& host);

 private:
  v1::PlayerService::AsyncService players_;
  v1::PuzzleService::AsyncService puzzles_;
  v1::RatingService::AsyncService ratings_;
  RoomService rooms_;
};

}  // namespace parlour::rpc
