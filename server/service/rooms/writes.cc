// The calls that act in a room.
#include "server/games/catalogue.h"
#include "server/room/absence.h"
#include "server/room/commands.h"
#include "server/room/controls.h"
#include "server/room/manage.h"
#include "server/room/starting.h"
#include "server/service/rooms/replies.h"
#include "server/service/rooms/room_service.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

template <typename Request>
Result<RequestKey> KeyWithoutRoom(const Request& request) {
  if (request.request_id().empty()) return RequestKey();
  Request body = request;
  body.clear_room();
  return KeyFor(request.request_id(), body);
}

// Adds each accepted move, and the time that it took, to the metrics.
LiveRoom::Answer Timed(LiveRoom::Answer reply) {
  if (!metrics::Started()) return reply;
  return [reply = std::move(reply), arrival = metrics::Stopwatch()](Outcome outcome) {
    if (outcome) metrics::CountMove(arrival);
    reply(std::move(outcome));
  };
}

}  // namespace

template <typename Request, typename Response, typename Decide>
void RoomService::Command(const Caller& caller, const Request& request, Reply<Response> reply,
                          const Decide& decide) {
  const auto live = finder_.Find(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  (*live)->Act(
      caller.player(), *key,
      [&](const room::State& state, Time /*now*/) {
        return context_.players.AdmitEvents(*caller.session,
                                            decide(state, caller.player(), request));
      },
      WithView(*live, caller.player(), std::move(reply)));
}

void RoomService::RemovePlayer(const Caller& caller, const v1::RemovePlayerRequest& request,
                               Reply<v1::RemovePlayerResponse> reply) {
  Command(caller, request, std::move(reply),
          [](const room::State& state, const v1::Player& player, const auto& asked) {
            return room::Remove(state, player, asked.player());
          });
}

void RoomService::ManagePlayer(const Caller& caller, const v1::ManagePlayerRequest& request,
                               Reply<v1::ManagePlayerResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player, const auto& asked) {
            return room::ManagePlayer(state, player, asked, context_.rooms.random);
          });
}

void RoomService::AddBots(const Caller& caller, const v1::AddBotsRequest& request,
                          Reply<v1::AddBotsResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player, const auto& asked) {
            return room::AddBots(state, player, asked, context_.rooms.random);
          });
}

void RoomService::UpdateRoom(const Caller& caller, const v1::UpdateRoomRequest& request,
                             Reply<v1::UpdateRoomResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player, const auto& asked) {
            return room::Update(state, player, asked, context_.rooms.random);
          });
}

void RoomService::StartMatch(const Caller& caller, const v1::StartMatchRequest& request,
                             Reply<v1::StartMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::StartMatch);
}

void RoomService::PauseMatch(const Caller& caller, const v1::PauseMatchRequest& request,
                             Reply<v1::PauseMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::PauseMatch);
}

void RoomService::ResumeMatch(const Caller& caller, const v1::ResumeMatchRequest& request,
                              Reply<v1::ResumeMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::ResumeMatch);
}

void RoomService::EndMatch(const Caller& caller, const v1::EndMatchRequest& request,
                           Reply<v1::EndMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::EndMatch);
}

void RoomService::EndRound(const Caller& caller, const v1::EndRoundRequest& request,
                           Reply<v1::EndRoundResponse> reply) {
  Command(caller, request, std::move(reply), room::EndRound);
}

void RoomService::AskForRematch(const Caller& caller, const v1::AskForRematchRequest& request,
                                Reply<v1::AskForRematchResponse> reply) {
  Command(caller, request, std::move(reply), room::AskForRematch);
}

void RoomService::GoOnWithout(const Caller& caller, const v1::GoOnWithoutRequest& request,
                              Reply<v1::GoOnWithoutResponse> reply) {
  Command(caller, request, std::move(reply), room::GoOnWithout);
}

void RoomService::SubmitMove(const Caller& caller, const v1::SubmitMoveRequest& request,
                             Reply<v1::SubmitMoveResponse> reply) {
  // A move also waits behind the player's slow moves, so that a play session's moves keep their
  // order. Their other slow calls could make it late, so it does not wait for those.
  const GameKind* game = FindGame(request.move_case());
  if ((game != nullptr && game->is_slow(request)) || caller.session->usage->slow_moves > 0)
    PARLOUR_OR_REFUSE(CheckMayBlock(caller));
  // It may be a repeat of the move that closed the room.
  const auto name = request.request_id().empty() ? request.room()
                                                 : finder_.NameOrClosedRoom(caller, request.room());
  PARLOUR_OR_REFUSE(name);
  const auto live = finder_.Find(caller, *name);
  PARLOUR_OR_REFUSE(live);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  const auto move = [&](const room::State& state, Time now) {
    auto decision = room::Move(state, caller.player(), request, now, context_.rooms.random);
    if (decision) AddAllowLink(state, *decision);
    return context_.players.AdmitEvents(*caller.session, std::move(decision));
  };
  (*live)->Act(caller.player(), *key, std::cref(move), Timed(std::move(reply)));
}

void RoomService::SetAlerts(const Caller& caller, const v1::SetAlertsRequest& request,
                            Reply<v1::SetAlertsResponse> reply) {
  const auto live = finder_.Find(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  const auto accepted = context_.alerts.Accept(request.destination());
  PARLOUR_OR_REFUSE(accepted);
  v1::SetAlertsResponse response;
  *response.mutable_destination() = *accepted;
  (*live)->Act(
      caller.player(), {},
      [&](const room::State& state, Time /*now*/) {
        return context_.players.AdmitEvents(*caller.session,
                                            room::SetAlerts(state, caller.player(), *accepted));
      },
      [response, reply = std::move(reply)](const Outcome& outcome) mutable {
        PARLOUR_OR_REFUSE(outcome);
        response.set_revision(outcome->revision());
        reply(response);
      });
}

void RoomService::SendChat(const Caller& caller, const v1::SendChatRequest& request,
                           Reply<v1::SendChatResponse> reply) {
  const auto live = finder_.Find(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  const auto chat = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    PARLOUR_TRY(context_.players.AdmitChat(*caller.session));
    return room::Chat(state, caller.player(), request.text());
  };
  (*live)->Act(caller.player(), *key, chat, [reply = std::move(reply)](const Outcome& outcome) {
    PARLOUR_OR_REFUSE(outcome);
    v1::SendChatResponse response;
    response.set_revision(outcome->revision());
    reply(std::move(response));
  });
}

}  // namespace parlour
