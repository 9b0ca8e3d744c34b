#include "client/link/link.h"

#include <absl/synchronization/mutex.h>
#include <fmt/core.h>
#include <grpcpp/client_context.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>
#include <grpcpp/support/channel_arguments.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <utility>

#include "client/link/clean_message.h"
#include "common/base/digest.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::client {
namespace {

using Players = v1::PlayerService::Stub;
using Rooms = v1::RoomService::Stub;

constexpr std::chrono::seconds kCallDeadline{8};
constexpr std::chrono::seconds kShortDeadline{2};
constexpr int kKeepaliveIntervalMs = 15'000;
constexpr int kKeepaliveTimeoutMs = 10'000;
constexpr std::size_t kRequestIdBytes = 16;

std::shared_ptr<grpc::Channel> OpenChannel(const Address& address) {
  // gRPC's own resolver cannot find `name.local`. It reads this when the first channel is made.
  setenv("GRPC_DNS_RESOLVER", "native", /*replace=*/0);
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, kKeepaliveIntervalMs);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kKeepaliveTimeoutMs);
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  // Else a new link would inherit the back-off of one that found no server a moment ago.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  return grpc::CreateCustomChannel("dns:///" + FormatAddress(address),
                                   grpc::InsecureChannelCredentials(), arguments);
}

std::string NewRequestId() { return ToHex(Random::FromEntropy().Bytes(kRequestIdBytes)); }

std::string ReasonOf(const grpc::ClientContext& context) {
  const auto& trailers = context.GetServerTrailingMetadata();
  const auto found = trailers.find("parlour-reason");
  return found == trailers.end() ? "" : CleanLine({found->second.data(), found->second.size()});
}

template <typename Response>
Reply<v1::Room> RoomOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  return reply->room();
}

template <typename Response>
Reply<Revision> RevisionOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  if constexpr (requires { reply->room(); }) {
    return reply->room().revision();
  } else {
    return reply->revision();
  }
}

}  // namespace

// What every call has in common: the token, the deadline, cleaning, and the wording of failures.
class Link::Channel {
 public:
  explicit Channel(const Address& address)
      : where_(FormatAddress(address)), channel_(OpenChannel(address)) {}

  void set_token(std::string token) { token_ = std::move(token); }

  template <typename Stub, typename Question, typename Answer>
  Reply<Answer> Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Question&, Answer*),
                     const Question& question, const std::stop_token& stop = {},
                     std::chrono::seconds deadline = kCallDeadline) {
    grpc::ClientContext context;
    Authorise(context);
    context.set_deadline(std::chrono::system_clock::now() + deadline);
    const std::stop_callback cancel(stop, [&context] { context.TryCancel(); });
    Stub stub(channel_);
    Answer answer;
    PARLOUR_TRY(Judge((stub.*method)(&context, question, &answer), context));
    CleanMessage(answer);
    return answer;
  }

  Reply<> Stream(const v1::WatchRoomRequest& request,
                 const std::function<void(v1::WatchRoomResponse)>& deliver,
                 const std::stop_token& stop) {
    grpc::ClientContext context;
    Authorise(context);
    const std::stop_callback cancel(stop, [&context] { context.TryCancel(); });
    Rooms stub(channel_);
    const auto stream = stub.WatchRoom(&context, request);
    for (v1::WatchRoomResponse update; stream->Read(&update);) {
      CleanMessage(update);
      deliver(update);
    }
    return Judge(stream->Finish(), context);
  }

 private:
  void Authorise(grpc::ClientContext& context) const {
    if (!token_.empty()) context.AddMetadata("authorization", "Bearer " + token_);
  }

  Reply<> Judge(const grpc::Status& status, const grpc::ClientContext& context) {
    if (status.ok()) {
      has_answered_ = true;
      return Ok{};
    }
    std::string reason = ReasonOf(context);
    std::string message = reason.empty() ? Explain(status) : CleanLine(status.error_message());
    return Failure{std::move(reason), std::move(message)};
  }

  // For a failure that is not one of the server's refusals.
  std::string Explain(const grpc::Status& status) const {
    if (!has_answered_) {
      return fmt::format(
          "No Parlour server answered at {}. Check the address, and that parlour-server is running "
          "there and no firewall is in the way. Name another server with --server HOST[:PORT].",
          where_);
    }
    switch (status.error_code()) {
      case grpc::DEADLINE_EXCEEDED:
        return fmt::format("The server at {} did not answer in time.", where_);
      case grpc::UNAVAILABLE:
      case grpc::CANCELLED:
        return fmt::format("The connection to the server at {} is lost.", where_);
      default:
        return fmt::format("The call to {} failed: {}", where_, CleanLine(status.error_message()));
    }
  }

  std::string where_;
  std::shared_ptr<grpc::Channel> channel_;
  std::string token_;
  std::atomic<bool> has_answered_ = false;
};

Link::Link(Address address)
    : address_(std::move(address)), channel_(std::make_unique<Channel>(address_)) {}

Link::~Link() = default;

bool Link::Answers() const {
  v1::ListRoomsRequest request;
  request.set_page_size(1);
  const auto reply = channel_->Call(&Rooms::ListRooms, request, {}, kShortDeadline);
  return reply || !reply.error().reason.empty();
}

Reply<> Link::SignIn(const std::string& name) {
  v1::CreatePlayerRequest request;
  request.set_name(CleanLine(name));
  const auto reply = channel_->Call(&Players::CreatePlayer, request);
  PARLOUR_TRY(reply);
  player_ = reply->player();
  channel_->set_token(reply->token());
  return Ok{};
}

Reply<std::vector<v1::RoomSummary>> Link::ListRooms() const {
  std::vector<v1::RoomSummary> rooms;
  v1::ListRoomsRequest request;
  for (;;) {
    const auto page = channel_->Call(&Rooms::ListRooms, request);
    PARLOUR_TRY(page);
    rooms.insert(rooms.end(), page->rooms().begin(), page->rooms().end());
    if (page->next_page_token().empty()) return rooms;
    request.set_page_token(page->next_page_token());
  }
}

Reply<v1::Room> Link::CreateRoom(const v1::RoomConfig& config) const {
  v1::CreateRoomRequest request;
  *request.mutable_config() = config;
  request.set_request_id(NewRequestId());
  return RoomOf(channel_->Call(&Rooms::CreateRoom, request));
}

Reply<v1::Room> Link::JoinRoom(const std::string& room, bool spectate) const {
  v1::JoinRoomRequest request;
  request.set_room(Folded(room));
  request.set_spectate(spectate);
  return RoomOf(channel_->Call(&Rooms::JoinRoom, request));
}

Reply<> Link::LeaveRoom(const std::string& room) const {
  v1::LeaveRoomRequest request;
  request.set_room(room);
  PARLOUR_TRY(channel_->Call(&Rooms::LeaveRoom, request, {}, kShortDeadline));
  return Ok{};
}

Reply<Revision> Link::Send(Request request, const std::stop_token& stop) const {
  if (const auto* start = std::get_if<v1::StartMatchRequest>(&request)) {
    return RevisionOf(channel_->Call(&Rooms::StartMatch, *start, stop));
  }
  if (const auto* end = std::get_if<v1::EndRoundRequest>(&request)) {
    return RevisionOf(channel_->Call(&Rooms::EndRound, *end, stop));
  }
  if (auto* chat = std::get_if<v1::SendChatRequest>(&request)) {
    chat->set_request_id(NewRequestId());
    return RevisionOf(channel_->Call(&Rooms::SendChat, *chat, stop));
  }
  auto& move = std::get<v1::SubmitMoveRequest>(request);
  move.set_request_id(NewRequestId());
  return RevisionOf(channel_->Call(&Rooms::SubmitMove, move, stop));
}

Reply<> Link::Watch(const std::string& room, Revision after_revision,
                    const std::function<void(v1::WatchRoomResponse)>& deliver,
                    const std::stop_token& stop) const {
  v1::WatchRoomRequest request;
  request.set_room(room);
  request.set_after_revision(after_revision);
  return channel_->Stream(request, deliver, stop);
}

}  // namespace parlour::client
