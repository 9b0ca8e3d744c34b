#include "client/commands/play.h"

#include <fmt/core.h>

#include <utility>

#include "client/commands/directions.h"
#include "client/console/event_loop.h"
#include "client/console/plain/plain_front_end.h"
#include "client/console/plain/room_lines.h"
#include "client/console/room_state.h"

namespace parlour::client {
namespace {

// Nobody comes back to a lobby or to a script's game, and a player may sit in only so many rooms.
bool IsWorthKeeping(const RoomState& state, const Keyboard& keyboard) {
  return state.seated() && state.in_match() &&
         (state.room().seats_size() > 1 || keyboard.is_terminal());
}

// Says whether the player still has their place.
bool Depart(const Link& link, const RoomState& state, const Reply<Ending>& ending, bool keep) {
  if (!ending) return ending.error().passing;
  if (*ending == Ending::kRoomClosed) return false;
  if (*ending != Ending::kLeft && keep) return true;
  const auto left = link.LeaveRoom(state.room().id());
  PrintLine(left ? "You left the room." : left.error().message);
  return !left && left.error().passing;
}

}  // namespace

Reply<Ending> Play(Visitor& visitor, const v1::Room& room, Keyboard& keyboard,
                   const Lines& invitation, std::optional<Request> opening) {
  auto& [identity, link] = visitor;
  RoomState state(link.player(), room);
  EventLoop loop;
  PlainFrontEnd front_end(state, keyboard, loop);
  Session session(link, state, front_end, loop);

  const bool returning = state.seated() && identity.memory().games.contains(room.code());
  const bool remembered = state.seated() && identity.Remember(room.code());
  if (identity.in_use_elsewhere()) {
    PrintLine(fmt::format("Another console is {} too. To be a second player, use another --name.",
                          link.player().name()));
  }
  PrintLines(WelcomeLines(state, invitation, returning));
  auto ending = session.Run(std::move(opening));

  if (!Depart(link, state, ending, remembered && IsWorthKeeping(state, keyboard))) {
    identity.Forget(room.code());
  } else if (remembered) {
    PrintLines(ComeBackLines(room, identity.memory()));
  }
  return ending;
}

Exit ExitAfter(const Reply<Ending>& ending) {
  if (!ending) return Complain(ending.error().message);
  return *ending == Ending::kInterrupted ? Exit::kInterrupted : Exit::kDone;
}

}  // namespace parlour::client
