// The calls that make players and rooms, and give and take back places in them.
#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/room/commands.h"
#include "server/service/game_service.h"
#include "server/service/players/passwords.h"
#include "server/service/rooms/answers.h"

namespace parlour {
namespace {

constexpr std::size_t kRoomIdBytes = 7;

// Says whether the request was a repeat, which its room has then answered.
template <typename Response>
bool AnswerRepeat(RoomContext& context, const v1::Player& player, const RequestKey& key,
                  const Reply<Response>& reply) {
  const auto cached = context.idempotency.Find(player.id(), key.id);
  const auto first = cached ? context.directory.Find(cached->room, player.id()).room : nullptr;
  if (!first) return false;
  // If the cached has gone by the time the room looks, so has the room.
  first->Act(
      player, key, [](const room::State&, Time) { return StorageFailed(); },
      WithView(first, player, reply));
  return true;
}

}  // namespace

template <typename Response>
void GameService::OpenRoom(const v1::Player& player, const RequestKey& key,
                           v1::Event::RoomCreated created, std::string_view password,
                           Reply<Response> reply) {
  PARLOUR_OR_REFUSE(CheckSeatsLeft(player));
  if (context_.directory.size() >= context_.limits.rooms) {
    reply(Refuse(reason::kTooManyRooms, "This server already has its limit of {}. Try later.",
                 Counted(context_.limits.rooms, "live room")));
    return;
  }
  auto password_hash = HashPassword(password);
  PARLOUR_OR_REFUSE(password_hash);
  created.set_id(ToHex(context_.random.Bytes(kRoomIdBytes)));
  created.set_code(context_.directory.FreeCode(context_.random));
  if (!password_hash->empty()) created.set_private_(true);
  const auto room = std::make_shared<LiveRoom>(context_, room::State{.id = created.id()});
  context_.directory.Add(created.id(), created.code(), !created.private_(), room);
  context_.directory.Seat(created.id(), player.id());
  context_.directory.SetGathering(created.id(), created.quick_match());
  room->Open(player.id(), key, room::Create(player, std::move(created), *std::move(password_hash)),
             WithView(room, player, std::move(reply)));
}

void GameService::TakePlace(const Visit& visit, const RequestKey& key, bool spectate,
                            LiveRoom::Answer answer) {
  const v1::Player& player = visit.player();
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    if (!spectate && state.SeatOf(player.id()) == nullptr && state.host.id() != player.id()) {
      PARLOUR_TRY(CheckSeatsLeft(player));
    }
    return room::Join(state, player, spectate, context_.limits.spectators);
  };
  visit.room->Act(player, key, join, std::move(answer));
}

Result<> GameService::CheckSeatsLeft(const v1::Player& player) {
  const int limit = context_.limits.rooms_per_player;
  if (context_.directory.SeatsOf(player.id()) < limit) return Ok{};
  return Refuse(reason::kTooManyRooms, "A player may sit in {} at once. Leave one first.",
                Counted(limit, "room"));
}

void GameService::CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                               Reply<v1::CreatePlayerResponse> reply) {
  PARLOUR_OR_REFUSE(CheckRunning());
  PARLOUR_OR_REFUSE(CheckServerPassword(caller, request.server_password()));
  PARLOUR_OR_REFUSE(throttle_.AdmitNewPlayer(caller.address()));
  players_.Create(request.name(), std::move(reply));
}

void GameService::CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                             Reply<v1::CreateRoomResponse> reply) {
  const auto session = Admit(caller);
  PARLOUR_OR_REFUSE(session);
  const v1::Player& player = (*session)->player;
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(creating_);
  if (AnswerRepeat(context_, player, *key, reply)) return;
  auto config = room::ResolveConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  created.set_private_(request.private_());
  created.set_spectator(request.spectate());
  OpenRoom(player, *key, std::move(created), request.password(), std::move(reply));
}

void GameService::QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                             Reply<v1::QuickMatchResponse> reply) {
  const auto session = Admit(caller);
  PARLOUR_OR_REFUSE(session);
  const v1::Player& player = (*session)->player;
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(creating_);
  if (AnswerRepeat(context_, player, *key, reply)) return;
  auto config = room::ResolveConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  if (config->seats() < 2) {
    reply(Refuse(reason::kBadConfig, "A quick match needs two seats or more."));
    return;
  }
  const auto awaits = [&](const room::State& state) {
    return room::AwaitsQuickMatch(state, player, *config);
  };
  for (const auto& room : context_.directory.Gathering()) {
    // Two who ask at once must meet, though the first one's room is not committed yet.
    if (!room->ReadAhead(awaits)) continue;
    TakePlace({*session, room}, *key, false, WithView(room, player, std::move(reply)));
    return;
  }
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  created.set_quick_match(true);
  OpenRoom(player, *key, std::move(created), "", std::move(reply));
}

void GameService::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                           Reply<v1::JoinRoomResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, *visit, request.password()));
  TakePlace(*visit, {}, request.spectate(),
            WithView(visit->room, visit->player(), std::move(reply)));
}

void GameService::LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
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

}  // namespace parlour
