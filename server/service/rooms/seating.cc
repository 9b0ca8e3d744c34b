// The calls that make players and rooms, and give and take back places in them.
#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/host/answers.h"
#include "server/host/host.h"
#include "server/host/passwords.h"
#include "server/room/commands.h"

namespace parlour {
namespace {

constexpr std::size_t kRoomIdBytes = 7;

// Says whether the request was a repeat, which its room has then answered.
template <typename Response>
bool AnswerRepeat(Premises& premises, const v1::Player& player, const RequestKey& key,
                  const Reply<Response>& reply) {
  const auto receipt = premises.receipts.Find(player.id(), key.id);
  const auto first = receipt ? premises.directory.Find(receipt->room, player.id()).room : nullptr;
  if (!first) return false;
  // If the receipt has gone by the time the room looks, so has the room.
  first->Act(
      player, key, [](const room::State&, Time) { return StorageFailed(); },
      WithView(first, player, reply));
  return true;
}

}  // namespace

template <typename Response>
void Host::OpenRoom(const v1::Player& player, const RequestKey& key, v1::Event::RoomCreated created,
                    std::string_view password, Reply<Response> reply) {
  PARLOUR_OR_REFUSE(CheckSeatsLeft(player));
  if (premises_.directory.size() >= premises_.limits.rooms) {
    reply(Refuse(reason::kTooManyRooms, "This server already has its limit of {}. Try later.",
                 Counted(premises_.limits.rooms, "live room")));
    return;
  }
  auto password_hash = HashPassword(password);
  PARLOUR_OR_REFUSE(password_hash);
  created.set_id(ToHex(premises_.random.Bytes(kRoomIdBytes)));
  created.set_code(premises_.directory.FreeCode(premises_.random));
  if (!password_hash->empty()) created.set_private_(true);
  const auto room = std::make_shared<LiveRoom>(premises_, room::State{.id = created.id()});
  premises_.directory.Add(created.id(), created.code(), !created.private_(), room);
  premises_.directory.Seat(created.id(), player.id());
  premises_.directory.SetGathering(created.id(), created.quick_match());
  room->Open(player.id(), key, room::Create(player, std::move(created), *std::move(password_hash)),
             WithView(room, player, std::move(reply)));
}

void Host::TakePlace(const Visit& visit, const RequestKey& key, bool spectate,
                     LiveRoom::Answer answer) {
  const v1::Player& player = visit.player();
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    if (!spectate && state.SeatOf(player.id()) == nullptr && state.host.id() != player.id()) {
      PARLOUR_TRY(CheckSeatsLeft(player));
    }
    return room::Join(state, player, spectate, premises_.limits.spectators);
  };
  visit.room->Act(player, key, join, std::move(answer));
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
  if (AnswerRepeat(premises_, player, *key, reply)) return;
  auto config = room::SettleConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  created.set_private_(request.private_());
  created.set_spectator(request.spectate());
  OpenRoom(player, *key, std::move(created), request.password(), std::move(reply));
}

void Host::QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                      Reply<v1::QuickMatchResponse> reply) {
  const auto visitor = Admit(caller);
  PARLOUR_OR_REFUSE(visitor);
  const v1::Player& player = (*visitor)->player;
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(creating_);
  if (AnswerRepeat(premises_, player, *key, reply)) return;
  auto config = room::SettleConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  if (config->seats() < 2) {
    reply(Refuse(reason::kBadConfig, "A quick match needs two seats or more."));
    return;
  }
  const auto awaits = [&](const room::State& state) {
    return room::AwaitsQuickMatch(state, player, *config);
  };
  for (const auto& room : premises_.directory.Gathering()) {
    // Two who ask at once must meet, though the first one's room is not committed yet.
    if (!room->ReadAhead(awaits)) continue;
    TakePlace({*visitor, room}, *key, false, WithView(room, player, std::move(reply)));
    return;
  }
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  created.set_quick_match(true);
  OpenRoom(player, *key, std::move(created), "", std::move(reply));
}

void Host::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                    Reply<v1::JoinRoomResponse> reply) {
  const auto visit = Enter(caller, request.room());
  PARLOUR_OR_REFUSE(visit);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, *visit, request.password()));
  TakePlace(*visit, {}, request.spectate(),
            WithView(visit->room, visit->player(), std::move(reply)));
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

}  // namespace parlour
