// The calls that create players and rooms, and that join and leave rooms.
#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/room/admission.h"
#include "server/room/commands.h"
#include "server/room/config.h"
#include "server/room/manage.h"
#include "server/service/game_service.h"
#include "server/service/players/passwords.h"
#include "server/service/rooms/new_room.h"
#include "server/service/rooms/replies.h"

namespace parlour {

template <typename Request, typename Response, typename Seat>
void GameService::WithNewRoomRequest(const Caller& caller, const Request& request,
                                     const Reply<Response>& reply, const Seat& seat) {
  const v1::Player& player = caller.player();
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(context_.creating);
  const auto cached = context_.idempotency.Find(player.id(), key->id);
  if (const auto room =
          cached ? context_.directory.Find(cached->room, player.id()).room : nullptr) {
    // The room answers a repeat from the cache. It runs this command only if the first request has
    // since been rolled back.
    const auto rolled_back = [](const room::State&, Time) { return StorageFailed(); };
    room->Act(player, *key, rolled_back, WithView(room, player, reply));
    return;
  }
  auto config = room::ResolveConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  seat(*key, std::move(created));
}

template <typename Response>
void GameService::OpenRoom(const Caller& caller, const RequestKey& key,
                           v1::Event::RoomCreated created, std::string password_hash,
                           Reply<Response> reply) {
  const v1::Player& player = caller.player();
  PARLOUR_OR_REFUSE(CheckRoomLimit(context_));

  created.set_id(ToHex(context_.random.Bytes(kRoomIdBytes)));
  created.set_code(context_.directory.FreeCode(context_.random));
  if (!password_hash.empty()) created.set_private_(true);
  auto creation = players_.AdmitEvents(*caller.session,
                                       room::Create(player, created, std::move(password_hash)));
  PARLOUR_OR_REFUSE(creation);
  const auto room = std::make_shared<LiveRoom>(context_, room::State{.id = created.id()});
  context_.directory.Add(created.id(), created.code(), !created.private_(), room);
  if (!context_.directory.TrySeat(created.id(), player.id(), context_.limits->rooms_per_player)) {
    context_.directory.Remove(created.id());
    reply(TooManySeats(context_.limits->rooms_per_player));
    return;
  }
  context_.directory.SetWaitingQuickMatch(created.id(), created.quick_match());
  room->Open(player.id(), key, *std::move(creation), WithView(room, player, std::move(reply)));
}

void GameService::AddToRoom(LiveRoom& room, const Caller& caller, const RequestKey& key,
                            const v1::JoinRoomRequest& request, LiveRoom::Answer answer) {
  const v1::Player& player = caller.player();
  const auto only_asked = std::make_shared<bool>(false);
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    const room::Arrival arrival{player, request.spectate(), request.device(),
                                room.CountOnlookersBesides(player), context_.limits->spectators};
    auto decision =
        players_.AdmitEvents(*caller.session, room::Join(state, arrival, context_.random));
    *only_asked = decision && !decision->records.empty() &&
                  decision->records.front().event().has_asked_to_join();
    // The seat is counted now and not at the commit, so that parallel joins cannot pass the limit.
    const int limit = context_.limits->rooms_per_player;
    if (decision && !request.spectate() && !*only_asked &&
        !context_.directory.TrySeat(state.id, player.id(), limit)) {
      return TooManySeats(limit);
    }
    return decision;
  };
  room.Act(player, key, join, [only_asked, answer = std::move(answer)](const Outcome& outcome) {
    answer(outcome && *only_asked ? room::WaitingForHost() : outcome);
  });
}

void GameService::CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                               Reply<v1::CreatePlayerResponse> reply) {
  PARLOUR_OR_REFUSE(CheckServerPassword(caller, request.server_password()));
  PARLOUR_OR_REFUSE(throttle_.AdmitNewPlayers(caller.address()));
  players_.Create(request.name(), std::move(reply));
}

void GameService::CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                             Reply<v1::CreateRoomResponse> reply) {
  if (!request.password().empty()) PARLOUR_OR_REFUSE(CheckMayBlock(caller));
  PARLOUR_OR_REFUSE(room::CheckPolicy(request.policy(), request.group()));
  if (!request.group().empty()) PARLOUR_OR_REFUSE(FindOwnGroup(stores_, caller, request.group()));
  const auto password_hash = HashPassword(request.password());
  PARLOUR_OR_REFUSE(password_hash);
  WithNewRoomRequest(caller, request, reply,
                     [&](const RequestKey& key, v1::Event::RoomCreated created) {
                       created.set_private_(request.private_());
                       created.set_spectator(request.spectate());
                       created.set_group(request.group());
                       if (request.has_policy()) *created.mutable_policy() = request.policy();
                       created.DiscardUnknownFields();
                       OpenRoom(caller, key, std::move(created), *password_hash, std::move(reply));
                     });
}

void GameService::QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                             Reply<v1::QuickMatchResponse> reply) {
  const v1::Player& player = caller.player();
  WithNewRoomRequest(
      caller, request, reply, [&](const RequestKey& key, v1::Event::RoomCreated created) {
        if (created.config().seats() < 2) {
          reply(Refuse(reason::kBadConfig, "A quick match needs two seats or more."));
          return;
        }
        if (created.config().has_hidden() || created.config().hints() ||
            created.config().wait_for_host()) {
          reply(Refuse(
              reason::kBadConfig,
              "A quick match has no seed, own puzzles or hints, and does not wait for its host."));
          return;
        }
        const auto suits = [&](const room::State& state) {
          return room::SuitsQuickMatch(state, player, created.config());
        };
        for (const auto& room : context_.directory.WaitingQuickMatches()) {
          // The uncommitted state is read so that two players who ask at once get the same room.
          if (!room->ReadUncommitted(suits)) continue;
          AddToRoom(*room, caller, key, {}, WithView(room, player, std::move(reply)));
          return;
        }
        created.set_quick_match(true);
        OpenRoom(caller, key, std::move(created), "", std::move(reply));
      });
}

void GameService::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                           Reply<v1::JoinRoomResponse> reply) {
  const auto live = FindRoom(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, **live, request.password()));
  PARLOUR_OR_REFUSE(CheckMembership(caller, **live));
  AddToRoom(**live, caller, {}, request, WithView(*live, caller.player(), std::move(reply)));
}

void GameService::LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
                            Reply<v1::LeaveRoomResponse> reply) {
  const auto live = FindRoom(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  (*live)->Act(
      caller.player(), {},
      [&](const room::State& state, Time /*now*/) { return room::Leave(state, caller.player()); },
      [reply = std::move(reply)](const Outcome& outcome) {
        const bool out = outcome || outcome.error().reason == reason::kRoomClosed;
        reply(out ? Result<v1::LeaveRoomResponse>(v1::LeaveRoomResponse()) : outcome.error());
      });
}

}  // namespace parlour
