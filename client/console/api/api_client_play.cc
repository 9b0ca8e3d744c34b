// The calls of an ApiClient that are made from inside a room.
#include <utility>
#include <variant>

#include "client/console/api/api_client.h"
#include "client/console/api/calls.h"
#include "client/console/api/own_server.h"

namespace parlour::client {
namespace {

template <typename Response>
ApiResult<Outcome> OutcomeOf(const ApiResult<Response>& reply) {
  PARLOUR_TRY(reply);
  Outcome outcome;
  if constexpr (requires { reply->room(); }) {
    outcome.set_revision(reply->room().revision());
  } else {
    outcome.set_revision(reply->revision());
  }
  return outcome;
}

ApiResult<Outcome> OutcomeOf(const ApiResult<Outcome>& reply) { return reply; }

auto MethodFor(const v1::StartMatchRequest& /*request*/) { return &Rooms::StartMatch; }
auto MethodFor(const v1::EndRoundRequest& /*request*/) { return &Rooms::EndRound; }
auto MethodFor(const v1::RemovePlayerRequest& /*request*/) { return &Rooms::RemovePlayer; }
auto MethodFor(const v1::SubmitMoveRequest& /*request*/) { return &Rooms::SubmitMove; }
auto MethodFor(const v1::SendChatRequest& /*request*/) { return &Rooms::SendChat; }
auto MethodFor(const v1::SetAlertsRequest& /*request*/) { return &Rooms::SetAlerts; }
auto MethodFor(const v1::AddBotsRequest& /*request*/) { return &Rooms::AddBots; }
auto MethodFor(const v1::UpdateRoomRequest& /*request*/) { return &Rooms::UpdateRoom; }
auto MethodFor(const v1::PauseMatchRequest& /*request*/) { return &Rooms::PauseMatch; }
auto MethodFor(const v1::ResumeMatchRequest& /*request*/) { return &Rooms::ResumeMatch; }
auto MethodFor(const v1::EndMatchRequest& /*request*/) { return &Rooms::EndMatch; }

auto MethodFor(const v1::AskForRematchRequest& /*request*/) { return &Rooms::AskForRematch; }
auto MethodFor(const v1::GoOnWithoutRequest& /*request*/) { return &Rooms::GoOnWithout; }
auto MethodFor(const v1::ManagePlayerRequest& /*request*/) { return &Rooms::ManagePlayer; }

ApiResult<Outcome> SendOnce(Channel& channel, const Request& request, const std::stop_token& stop) {
  if (const auto* move = std::get_if<v1::SubmitMoveRequest>(&request))
    return channel.Move(*move, stop);
  const auto send = [&](const auto& one) {
    return OutcomeOf(channel.Call(MethodFor(one), one, stop));
  };
  return std::visit(send, request);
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
    return channel_->Call(&Rooms::LeaveRoom, request, hurry.get_token());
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
