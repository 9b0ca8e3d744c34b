#include "client/commands/host.h"

#include <vector>

#include "client/commands/play.h"
#include "client/console/input/room_input.h"
#include "client/console/plain/printing.h"

namespace parlour::client {

Reply<Ending> HostRoom(const Options& options, const Hosting& hosting, Keyboard& keyboard) {
  const auto server = options.server ? Reply<LocalServer>({.address = *options.server})
                                     : FindOrStartLocalServer(hosting.reach);
  PARLOUR_TRY(server);
  Link link(server->address);
  PARLOUR_TRY(link.SignIn(options.name.value_or(LoginName())));
  const auto room = link.CreateRoom(hosting.config);
  PARLOUR_TRY(room);
  if (hosting.alone) return Play(link, *room, keyboard, {}, StartRequest(*room));

  std::vector<Address> invite = server->network_addresses;
  if (invite.empty()) {
    if (hosting.reach == Reach::kNetwork) PrintLine("This computer is not on any network now.");
    invite.push_back(server->address);
  }
  return Play(link, *room, keyboard, invite);
}

}  // namespace parlour::client
