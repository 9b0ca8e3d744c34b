// A player, and the calls that set a room up.
#pragma once

#include <grpcpp/grpcpp.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::load {

// Throws if the call was refused.
void Check(const grpc::Status& status);

inline void Require(bool holds, const char* fault) {
  if (!holds) throw std::runtime_error(fault);
}

using Channel = std::shared_ptr<grpc::Channel>;
using Rooms = v1::RoomService::Stub;

// A connection that no other channel shares.
Channel Connect(const std::string& address);

class PlayerClient {
 public:
  PlayerClient(const Channel& channel, const std::string& name);
  // For parlour-bare, which knows no players.
  explicit PlayerClient(Channel channel) : channel_(std::move(channel)) {}

  const std::string& id() const { return id_; }
  const Channel& channel() const { return channel_; }
  const std::string& token() const { return token_; }
  Rooms& rooms() const { return *rooms_; }
  void AddToken(grpc::ClientContext& context) const {
    context.AddMetadata("authorization", "Bearer " + token_);
  }

  template <typename Request, typename Response>
  Response Call(grpc::Status (Rooms::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request) const {
    grpc::ClientContext context;
    AddToken(context);
    Response response;
    Check((rooms().*method)(&context, request, &response));
    return response;
  }

 private:
  Channel channel_;
  std::unique_ptr<Rooms> rooms_;
  std::string id_;
  std::string token_;
};

template <typename Request>
Request For(const std::string& room) {
  Request request;
  request.set_room(room);
  return request;
}

// A house lock with no attempt limit and no clock. It has 10^8 combinations, so Attempt is very
// unlikely to open it.
v1::CreateRoomRequest EndlessLock(v1::LockMode mode);
v1::SubmitMoveRequest Attempt(const std::string& room);

}  // namespace parlour::load
