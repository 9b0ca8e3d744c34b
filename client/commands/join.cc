#include "client/commands/join.h"

#include "client/commands/passwords.h"
#include "client/commands/play.h"
#include "client/commands/saved_games.h"
#include "client/commands/sign_in.h"
#include "client/console/input/room_input.h"

namespace parlour::client {

Reply<Ending> JoinRoomAt(const Endpoint& server, Options& options, Joining joining,
                         Keyboard& keyboard) {
  for (auto names = NamesToTry(options, server, joining.code);;) {
    auto visitor = SignIn(options, server, names, keyboard);
    PARLOUR_TRY(visitor);
    const auto room = WithPassword(kRoomDoor, joining.password, keyboard, [&] {
      return visitor->link.JoinRoom(joining.code, joining.spectate, joining.password);
    });
    if (room && joining.alerts) {
      return Play(*visitor, *room, keyboard, {}, {AlertsRequest(*room, *joining.alerts)});
    }
    if (room) return Play(*visitor, *room, keyboard);
    if (names.empty() || !room.error().Is(reason::kNameTaken)) return room.error();
  }
}

Reply<Ending> JoinRoom(Options& options, const Joining& joining, Keyboard& keyboard) {
  const auto memories = MemoriesOfRoom(joining.code);
  const auto server = options.names_server() || memories.empty()
                          ? ChosenServer(options, joining.code)
                          : Reopen(memories.front().server);
  PARLOUR_TRY(server);
  return JoinRoomAt(*server, options, joining, keyboard);
}

}  // namespace parlour::client
