#include "client/commands/join.h"

#include <fmt/core.h>

#include "client/commands/play.h"

namespace parlour::client {

Reply<Ending> JoinRoom(const Options& options, const std::string& code, bool spectate,
                       Keyboard& keyboard) {
  constexpr int kMostNamesakes = 64;
  Link link(options.server.value_or(LocalAddress()));
  std::string name = options.name.value_or(LoginName());
  for (int namesake = 2;; ++namesake) {
    PARLOUR_TRY(link.SignIn(name));
    const auto room = link.JoinRoom(code, spectate);
    if (room) return Play(link, *room, keyboard);
    if (options.name || !room.error().Is(reason::kNameTaken) || namesake > kMostNamesakes) {
      return room.error();
    }
    name = fmt::format("{} {}", LoginName(), namesake);
  }
}

}  // namespace parlour::client
