#include "server/service/rooms/new_room.h"

#include "common/text/text.h"
#include "server/room/arranged.h"
#include "server/service/rooms/replies.h"

namespace parlour {

Result<> CheckRoomLimit(RoomContext& context) {
  if (context.directory.size() < context.limits->rooms) return Ok{};
  return Refuse(reason::kTooManyRooms, "This server already has its limit of {most}. Try later.",
                "most"_a = Amount(context.limits->rooms, "live room"));
}

Refusal TooManySeats(int limit) {
  return Refuse(reason::kTooManyRooms, "A player may sit in {most} at once. Leave one first.",
                "most"_a = Amount(limit, "room"));
}

std::shared_ptr<LiveRoom> RegisterRoom(RoomContext& context, v1::Event::RoomCreated& created) {
  created.set_code(context.directory.FreeCode(context.random));
  auto room = std::make_shared<LiveRoom>(
      context, room::State{.id = created.id(), .origin = {.group = created.group()}});
  context.directory.Add(created.id(), {room, created.code(), created.group(), created.private_(),
                                       room::RulesOf(created.kind()).listed_for_organisers});
  return room;
}

void OpenArrangedRoom(RoomContext& context, const PlayerList& players,
                      v1::Event::RoomCreated created, const Reply<std::string>& reply) {
  const std::string id = created.id();
  const std::scoped_lock lock(context.creating);
  if (const auto live = context.directory.Find(id, "").room) {
    reply(live->ReadUncommitted(std::mem_fn(&room::State::code)));
    return;
  }
  PARLOUR_OR_REFUSE(CheckRoomLimit(context));
  created.set_private_(true);
  const auto room = RegisterRoom(context, created);
  // One entrant's other rooms must not hold up a tournament.
  const int limit = room::RulesOf(created.kind()).within_room_limit
                        ? context.limits->rooms_per_player
                        : std::numeric_limits<int>::max();
  for (const v1::Player& player : players) {
    if (context.directory.TrySeat(id, player.id(), limit)) continue;
    context.directory.Remove(id);
    reply(TooManySeats(limit));
    return;
  }
  room->Open("", {}, room::CreateArranged(players, created),
             [reply, code = created.code()](const Outcome& outcome) {
               reply(outcome ? Result<std::string>(code) : outcome.error());
             });
}

std::int64_t SeedFrom(std::string_view digest) {
  std::int64_t seed = 0;
  for (const char byte : digest.substr(0, sizeof seed))
    seed = (seed << 8) | static_cast<unsigned char>(byte);
  return seed;
}

}  // namespace parlour
