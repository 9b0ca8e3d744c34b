// The calls of a Link that are made from inside a room.
#include <utility>
#include <variant>

#include "client/link/calls.h"
#include "client/link/link.h"
#include "client/link/own_server.h"

namespace parlour::client {
namespace {

template <typename Response>
Reply<Outcome> OutcomeOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  Outcome outcome;
  if constexpr (requires { reply->room(); }) {
    outcome.set_revision(reply->room().revision());
  } else {
    outcome.set_revision(reply->revision());
  }
  return outcome;
}

Reply<Outcome> OutcomeOf(const Reply<Outcome>& reply) { return reply; }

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

Reply<Outcome> SendOnce(Channel& channel, const Request& request, const std::stop_token& stop) {
  const auto send = [&](const auto& one) {
    return OutcomeOf(channel.Call(MethodFor(one), one, stop));
  };
  return std::visit(send, request);
}

// Streams that the server has not yet seen die count against the player's limit for a while.
bool IsWorthResuming(const Failure& failure) {
  return failure.passing || failure.Is(reason::kTooManyStreams) || failure.Is(reason::kRateLimited);
}

}  // namespace

Reply<> Link::LeaveRoom(const std::string& room) const {
  v1::LeaveRoomRequest request;
  request.set_room(room);
  std::stop_source hurry;
  const Watchdog time_limit(kShortDeadline, [&hurry] { hurry.request_stop(); });
  const auto attempt = [&] {
    return channel_->Call(&Rooms::LeaveRoom, request, hurry.get_token());
  };
  PARLOUR_TRY(Persist(*channel_, kPatienceAtDoor, attempt, {}, hurry.get_token()));
  return Ok{};
}

Reply<Outcome> Link::Send(Request request, const TroubleHandler& on_trouble,
                          const std::stop_token& stop) const {
  const auto add_id = [](auto& message) {
    // Setting alerts is safe to repeat without one.
    if constexpr (requires { message.request_id(); }) message.set_request_id(NewRequestId());
  };
  std::visit(add_id, request);
  const auto attempt = [&] { return SendOnce(*channel_, request, stop); };
  return Persist(*channel_, kPatienceInRoom, attempt, on_trouble, stop);
}

Reply<> Link::Watch(const std::string& room, Revision after_revision,
                    const std::function<void(v1::WatchRoomResponse)>& deliver,
                    const TroubleHandler& on_trouble, const std::stop_token& stop) const {
  v1::WatchRoomRequest request;
  request.set_room(room);
  Backoff backoff(kPatienceInRoom);
  const auto advance = [&](v1::WatchRoomResponse update) {
    backoff.Reset();
    after_revision = update.revision();
    deliver(std::move(update));
  };
  for (;; channel_->AwaitConnection(stop)) {
    request.set_after_revision(after_revision);
    auto ended = channel_->Stream(request, advance, stop);
    if (ended || !IsWorthResuming(ended.error()) || stop.stop_requested()) return ended;
    if (on_trouble && !backoff.has_paused()) on_trouble(ended.error());
    if (!backoff.Pause(stop)) return ended;
    ReviveOwnServer(server());
  }
}

}  // namespace parlour::client
