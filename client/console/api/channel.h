// What every call has in common: the connection, the token, sanitising responses, and error
// messages. Only this folder includes it, because it brings in gRPC.
#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "client/console/api/api_result.h"
#include "client/console/api/endpoint.h"
#include "client/console/api/move_stream.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

inline constexpr std::chrono::seconds kCallDeadline{8};
inline constexpr std::chrono::seconds kShortDeadline{2};

// Each call is tried once.
class Channel {
 public:
  explicit Channel(Endpoint server);

  const Endpoint& server() const { return server_; }
  // Whether a call failed because the server uses TLS and this channel does not.
  bool wants_tls() const { return wants_tls_; }
  const std::string& token() const { return token_; }
  void set_token(std::string token) { token_ = std::move(token); }
  void set_deadline(std::chrono::seconds deadline) { deadline_ = deadline; }

  // Makes the unary call that takes this request.
  ApiResult<> Exchange(const google::protobuf::Message& request,
                       google::protobuf::Message& response, const std::stop_token& stop = {},
                       std::optional<std::chrono::seconds> deadline = {});

  template <typename Response>
  ApiResult<Response> Call(const google::protobuf::Message& request,
                           const std::stop_token& stop = {},
                           std::optional<std::chrono::seconds> deadline = {}) {
    Response response;
    PARLOUR_TRY(Exchange(request, response, stop, deadline));
    return response;
  }

  // Makes the move on its room's play session if one is open, and otherwise by a call.
  ApiResult<v1::SubmitMoveResponse> Move(const v1::SubmitMoveRequest& move,
                                         const std::stop_token& stop);

  // Follows a room through a play session. Fails if nothing arrives for too long, not even a
  // heartbeat.
  ApiResult<> Stream(const v1::WatchRoomRequest& request,
                     const std::function<void(v1::WatchRoomResponse)>& deliver,
                     const std::stop_token& stop);

  // Waits briefly for the channel to reconnect. gRPC reconnects only while a thread is waiting on
  // it.
  void AwaitConnection(const std::stop_token& stop);

 private:
  using Deliver = std::function<void(v1::WatchRoomResponse)>;
  grpc::Status Play(grpc::ClientContext& context, const v1::WatchRoomRequest& request,
                    const Deliver& deliver);
  void Authorise(grpc::ClientContext& context) const;
  ApiResult<> ToResult(const grpc::Status& status, const grpc::ClientContext& context);

  Endpoint server_;
  std::shared_ptr<grpc::Channel> channel_;
  std::string token_;
  std::chrono::seconds deadline_ = kCallDeadline;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> wants_tls_ = false;
  MoveStream moves_;
};

}  // namespace parlour::client
