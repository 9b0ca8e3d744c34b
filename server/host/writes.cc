// The calls that change something.
#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/host/host.h"
#include "server/host/passwords.h"
#include "server/room/commands.h"

// Answers with the refusal of a failed Result, and returns.
#define PARLOUR_OR_REFUSE(result)                           \
  if (const auto& tried_result = (result); !tried_result) { \
    reply(tried_result.error());                            \
    return;                                                 \
  }

namespace parlour {
namespace {

constexpr std::size_t kRoomIdBytes = 7;

using Outcome = Result<v1::SubmitMoveResponse>;

// Answers a committed command with the caller's view.
template <typename Response>
LiveRoom::Answer WithView(const std::shared_ptr<LiveRoom>& room, const v1::Player& player,
                          Reply<Response> reply) {
  return [room, viewer = player, reply = std::move(reply)](const Outcome& outcome) {
    PARLOUR_OR_REFUSE(outcome);
    auto view = room->View(viewer);
    PARLOUR_OR_REFUSE(view);
    Response response;
    *response.mutable_room() = *std::move(view);
    reply(std::move(response));
  };
}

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

Result<> Host::CheckSeatsLeft(const v1::Player& player) {
  const int limit = premises_.limits.rooms_per_player;
  if (premises_.directory.SeatsOf(player.id()) < limit) return Ok{};
  return Refuse(reason::kTooManyRooms, "A player may sit in {} at once. Leave one first.",
                Counted(limit, "room"));
}

void Host::CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                        Reply<v1::CreatePlayerResponse> reply) {
  PARLOUR_OR_REFUSE(CheckRunning());
  PARLOUR_OR_REFUSE(CheckServerPassword(caller, request.server_password()));
  PARLOUR_OR_REFUSE(throttle_.AdmitNewPlayer(caller.address()));
  players_.Create(request.name(), std::move(reply));
}

void Host::CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                      Reply<v1::CreateRoomResponse> reply) {
  const auto visitor = Admit(caller);
  PARLOUR_OR_REFUSE(visitor);
  const v1::Player& player = (*visitor)->player;
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(creating_);
  const auto receipt = premises_.receipts.Find(player.id(), key->id);
  if (const auto first =
          receipt ? premises_.directory.Find(receipt->room, player.id()).room : nullptr) {
    // The room recognises the repeat. If the receipt has gone by then, so has the room.
    first->Act(
        player, *key, [](const room::State&, Time) { return StorageFailed(); },
        WithView(first, player, std::move(reply)));
    return;
  }
  auto config = room::SettleConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  PARLOUR_OR_REFUSE(CheckSeatsLeft(player));
  if (premises_.directory.size() >= premises_.limits.rooms) {
    reply(Refuse(reason::kTooManyRooms, "This server already has its limit of {}. Try later.",
                 Counted(premises_.limits.rooms, "live room")));
    return;
  }
  auto password_hash = HashPassword(request.password());
  PARLOUR_OR_REFUSE(password_hash);
  v1::Event::RoomCreated created;
  created.set_id(ToHex(premises_.random.Bytes(kRoomIdBytes)));
  created.set_code(premises_.directory.FreeCode(premises_.random));
  created.set_private_(request.private_() || !password_hash->empty());
  *created.mutable_config() = *std::move(config);
  const auto room = std::make_shared<LiveRoom>(premises_, room::State{.id = created.id()});
  premises_.directory.Add(created.id(), created.code(), !created.private_(), room);
  premises_.directory.Seat(created.id(), player.id());
  room->Open(player.id(), *key, room::Create(player, std::move(created), *std::move(password_hash)),
             WithView(room, player, std::move(reply)));
}

void Host::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                    Reply<v1::JoinRoomResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, *visit, request.password()));
  const v1::Player& player = visit->player();
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    if (!request.spectate() && state.SeatOf(player.id()) == nullptr) {
      PARLOUR_TRY(CheckSeatsLeft(player));
    }
    return room::Join(state, player, request.spectate(), premises_.limits.spectators);
  };
  visit->room->Act(player, {}, join, WithView(visit->room, player, std::move(reply)));
}

void Host::LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
                     Reply<v1::LeaveRoomResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  visit->room->Act(
      visit->player(), {},
      [&](const room::State& state, Time /*now*/) { return room::Leave(state, visit->player()); },
      [reply = std::move(reply)](const Outcome& outcome) {
        const bool out = outcome || outcome.error().reason == reason::kRoomClosed;
        reply(out ? Result<v1::LeaveRoomResponse>(v1::LeaveRoomResponse()) : outcome.error());
      });
}

void Host::RemovePlayer(const Caller& caller, const v1::RemovePlayerRequest& request,
                        Reply<v1::RemovePlayerResponse> reply) {
  Command(caller, request, std::move(reply),
          [&](const room::State& state, const v1::Player& player) {
            return room::Remove(state, player, request.player());
          });
}

void Host::StartMatch(const Caller& caller, const v1::StartMatchRequest& request,
                      Reply<v1::StartMatchResponse> reply) {
  Command(caller, request, std::move(reply), room::StartMatch);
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
      [response, reply = std::move(reply)](const Outcome& outcome) {
        PARLOUR_OR_REFUSE(outcome);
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
