#include "server/service/rooms/room_finder.h"

#include "common/text/text.h"
#include "server/room/audience.h"

namespace parlour {

Refusal NoSuchRoom(std::string_view name) {
  const std::string code = CanonicalRoomName(name);
  return Refuse(reason::kRoomNotFound, "There is no room {room}. Check the code with its host.",
                "room"_a = IsRoomCode(code) ? code : Excerpt(name));
}

Result<RoomPtr> RoomFinder::FindAny(const Caller& caller, std::string_view name) const {
  const v1::Player& player = caller.player();
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  const std::string canonical = CanonicalRoomName(name);
  const Directory::Found found = context_.rooms.directory.Find(canonical, player.id());
  RoomPtr room = found.room;
  // Naming a room by its id, which is too long to guess, or naming one's own is never throttled.
  if (room && (found.seated || !IsRoomCode(canonical))) return room;
  if (room && !room->group().empty() && context_.VisibleTo(caller).MaySeeInto(room->group()))
    return room;
  if (found.listed) {
    PARLOUR_TRY(context_.throttle.AdmitListedCode(player.id()));
    return room;
  }
  const auto right =
      context_.throttle.GuessRoom(caller.address(), player.id(), [&]() -> Result<bool> {
        if (IsRoomCode(canonical)) return room != nullptr;
        room = context_.loader.CachedClosed(canonical);
        if (room) return true;
        PARLOUR_TRY(CheckMayBlock(caller));
        auto closed = context_.loader.LoadClosed(canonical);
        PARLOUR_TRY(closed);
        room = *std::move(closed);
        return room != nullptr;
      });
  PARLOUR_TRY(right);
  if (room) return room;
  return NoSuchRoom(name);
}

Result<RoomPtr> RoomFinder::Find(const Caller& caller, std::string_view name) const {
  auto room = FindAny(caller, name);
  if (!room || (*room)->group().empty()) return room;
  const v1::GroupRole role = context_.VisibleTo(caller).RoleIn((*room)->group());
  PARLOUR_TRY((*room)->Read([&](const room::State& state) {
    return room::CheckMayCall(state, caller.player().id(), role);
  }));
  return room;
}

Result<RoomPtr> RoomFinder::FindReadable(const Caller& caller, std::string_view name) const {
  auto room = Find(caller, name);
  PARLOUR_TRY(room);
  PARLOUR_TRY((*room)->NoteRead(caller.player()));
  return room;
}

Result<std::string> RoomFinder::NameOrClosedRoom(const Caller& caller,
                                                 const std::string& name) const {
  const std::string code = CanonicalRoomName(name);
  if (!IsRoomCode(code) || context_.rooms.directory.Find(code, "").room ||
      !context_.stores.CheckPresent())
    return name;
  PARLOUR_TRY(CheckMayBlock(caller));
  auto id = context_.stores.results->LastRoomWithCode(code);
  if (id && id->empty()) return name;
  return id;
}

Result<RoomPtr> RoomFinder::FindWithResults(const Caller& caller, const std::string& name) const {
  const auto known = NameOrClosedRoom(caller, name);
  PARLOUR_TRY(known);
  // Once the caller is over the limit on wrong guesses, this refuses a right code too.
  auto room = FindReadable(caller, *known);
  if (!room || *known == name) return room;
  PARLOUR_TRY((*room)->Read([&](const room::State& state) {
    return room::CheckMayFindByOldCode(state, caller.player().id(),
                                       context_.VisibleTo(caller).RoleIn(state.origin.group));
  }));
  return room;
}

}  // namespace parlour
