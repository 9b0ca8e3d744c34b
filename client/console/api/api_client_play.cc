// The calls of an ApiClient that are made from inside a room.
#include <utility>
#include <variant>

#include "client/console/api/api_client.h"
#include "client/console/api/calls.h"
#include "client/console/api/own_server.h"

namespace parlour::client {
namespace {

using google::protobuf::Message;

// A response has the room's new revision, or else the room.
Revision RevisionIn(Message& response) {
  const auto& fields = *response.GetReflection();
  if (const auto* revision = response.GetDescriptor()->FindFieldByName("revision"))
    return fields.GetInt64(response, revision);
  return RevisionIn(
      *fields.MutableMessage(&response, response.GetDescriptor()->FindFieldByName("room")));
}

std::unique_ptr<Message> NewResponseTo(const Message& request) {
  const std::string_view name = request.GetDescriptor()->name();
  const auto* call = request.GetDescriptor()->file()->service(0)->FindMethodByName(
      std::string(name.substr(0, name.rfind("Request"))));
  return std::unique_ptr<Message>(google::protobuf::MessageFactory::generated_factory()
                                      ->GetPrototype(call->output_type())
                                      ->New());
}

ApiResult<Outcome> SendOnce(Channel& channel, const Request& request, const std::stop_token& stop) {
  if (const auto* move = std::get_if<v1::SubmitMoveRequest>(&request))
    return channel.Move(*move, stop);
  const Message& message = *std::visit([](const Message& one) { return &one; }, request);
  const auto response = NewResponseTo(message);
  PARLOUR_TRY(channel.Exchange(message, *response, stop));
  Outcome outcome;
  outcome.set_revision(RevisionIn(*response));
  return outcome;
}

// A broken stream counts towards the player's limit until the server notices that it has broken.
bool IsWorthResuming(const Failure& failure) {
  return failure.transient || failure.Is(reason::kTooManyStreams) ||
         failure.Is(reason::kRateLimited);
}

}  // namespace

ApiResult<> ApiClient::LeaveRoom(const std::string& room) const {
  v1::LeaveRoomRequest request;
  request.set_room(room);
  std::stop_source hurry;
  const Watchdog time_limit(kShortDeadline, [&hurry] { hurry.request_stop(); });
  const auto attempt = [&] {
    return channel_->Call<v1::LeaveRoomResponse>(request, hurry.get_token());
  };
  PARLOUR_TRY(Retry(*channel_, kRetryTimeOutsideRoom, attempt, {}, hurry.get_token()));
  return Ok{};
}

ApiResult<Outcome> ApiClient::Send(Request request, const RetryHandler& on_retry,
                                   const std::stop_token& stop) const {
  const auto add_id = [](auto& message) {
    // Setting alerts is safe to repeat without one.
    if constexpr (requires { message.request_id(); }) message.set_request_id(NewRequestId());
  };
  std::visit(add_id, request);
  const auto attempt = [&] { return SendOnce(*channel_, request, stop); };
  return Retry(*channel_, kRetryTimeInRoom, attempt, on_retry, stop);
}

ApiResult<> ApiClient::Watch(const std::string& room, Revision after_revision,
                             const std::function<void(v1::WatchRoomResponse)>& deliver,
                             const RetryHandler& on_retry, const std::stop_token& stop) const {
  v1::WatchRoomRequest request;
  request.set_room(room);
  Backoff backoff(kRetryTimeInRoom);
  const auto advance = [&](v1::WatchRoomResponse update) {
    backoff.Reset();
    after_revision = update.revision();
    deliver(std::move(update));
  };
  for (;; channel_->AwaitConnection(stop)) {
    request.set_after_revision(after_revision);
    auto ended = channel_->Stream(request, advance, stop);
    if (ended || !IsWorthResuming(ended.error()) || stop.stop_requested()) return ended;
    if (on_retry && !backoff.has_paused()) on_retry(ended.error());
    if (!backoff.Pause(stop)) return ended;
    RestartOwnServer(server());
  }
}

}  // namespace parlour::client
