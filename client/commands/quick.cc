#include "client/commands/quick.h"

#include "client/commands/play.h"
#include "client/commands/some_server.h"

namespace parlour::client {
Reply<Ending> PlayQuickMatch(Options& options, const v1::RoomConfig& config, Keyboard& keyboard,
                             Reach reach) {
  const auto server = SomeServer(options, reach);
  PARLOUR_TRY(server);
  for (auto names = NamesToTry(options, *server);;) {
    auto visitor = SignIn(options, *server, names, keyboard);
    PARLOUR_TRY(visitor);
    const auto room = visitor->link.QuickMatch(config);
    if (room) return Play(*visitor, *room, keyboard);
    if (names.empty() || !room.error().Is(reason::kNameTaken)) return room.error();
  }
}

}  // namespace parlour::client
