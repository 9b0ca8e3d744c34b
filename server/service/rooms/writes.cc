// The calls that act in a room.
#include "server/host/answers.h"
#include "server/host/host.h"
#include "server/room/commands.h"
#include "server/room/controls.h"

namespace parlour {
namespace {

template <typename Request>
Result<RequestKey> KeyWithoutRoom(const Request& request) {
  if (request.request_id().empty()) return RequestKey();
  Request body = request;
  body.clear_room();
  return KeyFor(request.request_id(), body);
}

}  // namespace

template <typename Request, typename Response, typename Decide>
void Host::Command(const Caller& caller, const Request& request, Reply<Response> reply,
                   const Decide& decide) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  visit->room->Act(
      visit->player(), *key,
      [&](const room::State& state, Time /*now*/) { return decide(state, visit->player()); },
      WithView(visit->room, visit->player(), std::move(reply)));
}

void Host::RemovePlayer(const Caller& caller, const v1::RemovePlayerRequest& request,
                        Reply<v1::RemovePlayerResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player) {
            return room::Remove(state, player, request.player());
          });
}

void Host::AddBots(const Caller& caller, const v1::AddBotsRequest& request,
                   Reply<v1::AddBotsResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player) {
            return room::AddBots(state, player, request, premises_.random);
          });
}

void Host::UpdateRoom(const Caller& caller, const v1::UpdateRoomRequest& request,
                      Reply<v1::UpdateRoomResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player) {
            return room::Update(state, player, request);
          });
}

void Host::StartMatch(const Caller& caller, const v1::StartMatchRequest& request,
                      Reply<v1::StartMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::StartMatch);
}

void Host::PauseMatch(const Caller& caller, const v1::PauseMatchRequest& request,
                      Reply<v1::PauseMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::PauseMatch);
}

void Host::ResumeMatch(const Caller& caller, const v1::ResumeMatchRequest& request,
                       Reply<v1::ResumeMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::ResumeMatch);
}

void Host::EndMatch(const Caller& caller, const v1::EndMatchRequest& request,
                    Reply<v1::EndMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::EndMatch);
}

void Host::EndRound(const Caller& caller, const v1::EndRoundRequest& request,
                    Reply<v1::EndRoundResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player) {
            return room::EndRound(state, player, request);
          });
}

void Host::SubmitMove(const Caller& caller, const v1::SubmitMoveRequest& request,
                      Reply<v1::SubmitMoveResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  const auto move = [&](const room::State& state, Time now) {
    return room::Move(state, visit->player(), request, now, premises_.random);
  };
  visit->room->Act(visit->player(), *key, std::cref(move), std::move(reply));
}

void Host::SetAlerts(const Caller& caller, const v1::SetAlertsRequest& request,
                     Reply<v1::SetAlertsResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  const auto accepted = alerts_.Accept(request.destination());
  PARLOUR_OR_REFUSE(accepted);
  v1::SetAlertsResponse response;
  *response.mutable_destination() = *accepted;
  visit->room->Act(
      visit->player(), {},
      [&](const room::State& state, Time /*now*/) {
        return room::SetAlerts(state, visit->player(), *accepted);
      },
      [response, reply = std::move(reply)](const Outcome& outcome) mutable {
        PARLOUR_OR_REFUSE(outcome);
        response.set_revision(outcome->revision());
        reply(response);
      });
}

void Host::SendChat(const Caller& caller, const v1::SendChatRequest& request,
                    Reply<v1::SendChatResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  const auto key = KeyWithoutRoom(request);
  PARLOUR_OR_REFUSE(key);
  const auto chat = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    PARLOUR_TRY(players_.AdmitChat(*visit->visitor));
    return room::Chat(state, visit->player(), request.text());
  };
  visit->room->Act(visit->player(), *key, chat, [reply = std::move(reply)](const Outcome& outcome) {
    PARLOUR_OR_REFUSE(outcome);
    v1::SendChatResponse response;
    response.set_revision(outcome->revision());
    reply(std::move(response));
  });
}

}  // namespace parlour
