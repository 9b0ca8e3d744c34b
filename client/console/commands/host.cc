#include "client/console/commands/host.h"

#include <deque>
#include <vector>

#include "client/console/commands/invitation.h"
#include "client/console/commands/play.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/printing.h"
#include "client/console/session/input/host_input.h"
#include "client/console/session/input/room_input.h"

namespace parlour::client {
namespace {

std::deque<Request> OpeningRequests(const Hosting& hosting, const v1::Room& room) {
  std::deque<Request> opening;
  if (hosting.alerts) opening.push_back(AlertsRequest(room, *hosting.alerts));
  const int bots = hosting.bots.value_or(hosting.bot_level == v1::BOT_LEVEL_UNSPECIFIED ? 0 : 1);
  if (bots != 0) opening.push_back(BotsRequest(room, hosting.bot_level, bots));
  if (hosting.alone || (hosting.config.lock().practice() && !hosting.spectate)) {
    opening.push_back(StartRequest(room));
  }
  return opening;
}

// With a warning for each flag that did not do what the host will have hoped.
Lines HostsInvitation(const Options& options, const Hosting& hosting, const LocalServer& server,
                      const ApiClient& api, const v1::Room& room) {
  std::vector<Address> addresses = server.network_addresses;
  if (addresses.empty()) addresses.push_back(server.endpoint.address);
  const bool named = options.names_server();
  const bool guarded = api.HasPassword();
  Lines lines = InvitationLines(room, server.endpoint, addresses, named, guarded);
  if (!named && hosting.reach == Reach::kNetwork && server.network_addresses.empty()) {
    lines.emplace_back("! This computer is not on any network now.");
  }
  if (!guarded && !options.password.empty() && hosting.password.empty()) {
    lines.emplace_back("! This server has no password. To give a room one, use --room-password.");
  }
  return lines;
}

}  // namespace

ApiResult<Ending> HostRoom(Options& options, const Hosting& hosting, Keyboard& keyboard) {
  const auto server = options.names_server()
                          ? ApiResult<LocalServer>({.endpoint = ChosenServer(options)})
                          : FindOrStartLocalServer(hosting.reach);
  PARLOUR_TRY(server);
  auto player = SignIn(options, server->endpoint, keyboard);
  PARLOUR_TRY(player);
  v1::CreateRoomRequest request;
  *request.mutable_config() = hosting.config;
  request.set_private_(hosting.unlisted);
  request.set_password(hosting.password);
  request.set_spectate(hosting.spectate);
  const auto room = player->api.CreateRoom(request);
  PARLOUR_TRY(room);
  const Lines invitation =
      hosting.alone ? Lines() : HostsInvitation(options, hosting, *server, player->api, *room);
  return Play(*player, *room, keyboard, invitation, OpeningRequests(hosting, *room));
}

}  // namespace parlour::client
