#include "client/console/commands/join.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>
#include <vector>

#include "client/console/api/local_server.h"
#include "client/console/commands/find.h"
#include "client/console/commands/invitation.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/password_prompt.h"
#include "client/console/commands/play.h"
#include "client/console/commands/saved_games.h"
#include "client/console/commands/sign_in.h"
#include "client/console/session/input/room_input.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

bool IsWrongCode(const ApiResult<Ending>& ending) {
  return !ending &&
         (ending.error().Is(reason::kRoomNotFound) || ending.error().Is(reason::kRoomClosed));
}

// A watcher's screen may be the projector from which a class reads how to join.
Lines WatchersInvitation(const Options& options, const ApiClient& api, const v1::Room& room) {
  if (room.phase() != v1::ROOM_PHASE_LOBBY) return {};
  return InvitationLines(room, api.server(), AddressesForOthers(api.server().address),
                         options.names_server(), api.HasPassword());
}

// Only a refusal at the prompt keeps its reason, so nothing that goes wrong inside is tried again.
ApiResult<Ending> Stay(SignedIn& player, const v1::Room& room, const Options& options,
                       const Joining& joining, Keyboard& keyboard) {
  std::deque<Request> opening;
  if (joining.alerts) opening.push_back(AlertsRequest(room, *joining.alerts));
  const Lines invitation =
      joining.spectate ? WatchersInvitation(options, player.api, room) : Lines();
  auto ending = Play(player, room, keyboard, invitation, std::move(opening));
  if (ending) return ending;
  return Failure{.message = ending.error().message};
}

// Passwords that are typed on the way stay in the options and in `joining`.
ApiResult<Ending> TryTheDoor(const Endpoint& server, Options& options, Joining& joining,
                             Keyboard& keyboard) {
  for (auto names = NamesToTry(options, server, joining.code);;) {
    auto player = SignIn(options, server, names, keyboard);
    PARLOUR_TRY(player);
    const auto room = WithPassword(kRoomPassword, joining.password, keyboard, [&] {
      return player->api.JoinRoom(joining.code, joining.spectate, joining.password);
    });
    if (room) return Stay(*player, *room, options, joining, keyboard);
    if (names.empty() || !room.error().Is(reason::kNameTaken)) {
      return WithPasswordAdvice(room.error(), options, server);
    }
  }
}

// For a room that is full or closed to newcomers. Gives nothing if the prompt is to be tried again.
std::optional<Ending> OfferWaysIn(const Failure& refusal, Joining& joining, Keyboard& keyboard) {
  const bool full = refusal.Is(reason::kRoomFull);
  const bool can_watch = full && !joining.spectate;
  Lines choices = {full ? "Try again" : "Try again, once the host has opened the room", "Give up"};
  if (can_watch) choices.insert(choices.begin(), "Watch the game");
  const auto index = AskChoice(keyboard, "What now?", choices);
  if (!index) return Ending::kEndOfInput;
  if (*index + 1 == choices.size()) return Ending::kLeft;
  if (can_watch && *index == 0) joining.spectate = true;
  PrintLine("");
  return std::nullopt;
}

// The code of a private room is its key, so it goes to one server on the network, not to each.
ApiResult<Endpoint> ServerOfRoom(const std::vector<NearbyServer>& servers, const std::string& code,
                                 Keyboard& keyboard) {
  std::vector<NearbyServer> holders = servers;
  std::erase_if(holders, [&](const NearbyServer& server) { return !server.Lists(code); });
  if (holders.empty() && servers.size() > 1) {
    Complain(fmt::format("No server lists a room {}. The code is wrong, or the room is private.",
                         Excerpt(code)));
    if (keyboard.is_terminal()) {
      Lines choices = {"Type the code again"};
      for (const NearbyServer& server : servers) choices.push_back("Try " + ServerTitle(server));
      const std::size_t index =
          AskChoice(keyboard, "What now?", choices).value_or(servers.size() + 1);
      if (index == 0) return Failure{.reason = std::string(reason::kRoomNotFound.name)};
      if (index > servers.size()) return Failure{.message = "No server was chosen."};
      holders = {servers[index - 1]};
    }
  }
  return PickServer(holders.empty() ? servers : holders, keyboard);
}

ApiResult<Ending> JoinWhereverItIs(Options& options, const Joining& joining, Keyboard& keyboard) {
  if (options.names_server()) return JoinRoomAt(ChosenServer(options), options, joining, keyboard);
  ApiResult<Ending> ending = Ending::kLeft;
  std::set<std::string> tried;
  const auto settled_at = [&](const Endpoint& server) {
    if (!tried.insert(ServerKey(server)).second) return false;
    ending = JoinRoomAt(server, options, joining, keyboard);
    return !IsWrongCode(ending);
  };
  if (const auto logins = LoginsInRoom(joining.code); !logins.empty()) {
    const auto server = Reopen(logins.front().server);
    PARLOUR_TRY(server);
    if (settled_at(*server)) return ending;
  }
  for (const NearbyServer& server : ServersHere()) {
    if (server.access == Access::kOpen && settled_at(server.endpoint)) return ending;
  }
  auto servers = FindServers(joining.code);
  std::erase_if(servers,
                [&](const auto& server) { return tried.contains(ServerKey(server.endpoint)); });
  if (servers.empty() && !tried.empty()) {
    return Failure{
        .reason = ending.error().reason,
        .message = ending.error().message + "\nNo other server answered. " + WaysToConnect()};
  }
  const auto server = ServerOfRoom(servers, joining.code, keyboard);
  PARLOUR_TRY(server);
  return JoinRoomAt(*server, options, joining, keyboard);
}

}  // namespace

ApiResult<Ending> JoinRoomAt(const Endpoint& server, Options& options, Joining joining,
                             Keyboard& keyboard) {
  Options here = options;  // A password that is typed for this server must not reach the next.
  if (!IsTrusted(options, server)) {
    here.password.clear();
    joining.password.clear();
  }
  for (;;) {
    auto ending = TryTheDoor(server, here, joining, keyboard);
    if (ending || !joining.ask_again) return ending;
    const Failure& refusal = ending.error();
    const bool shut = refusal.Is(reason::kRoomFull) || refusal.Is(reason::kClosedToNewcomers);
    if (!shut && !RefusesName(refusal)) return ending;
    PrintLine(refusal.message);
    if (shut) {
      if (const auto end = OfferWaysIn(refusal, joining, keyboard)) return *end;
    } else {
      if (!AskName(options, keyboard)) return Ending::kEndOfInput;
      here.name = options.name;
    }
  }
}

ApiResult<Ending> JoinRoom(Options& options, Joining joining, Keyboard& keyboard) {
  joining.ask_again = joining.ask_again || keyboard.is_terminal();
  for (;;) {
    auto ending = JoinWhereverItIs(options, joining, keyboard);
    if (!joining.ask_again || !IsWrongCode(ending)) return ending;
    if (!ending.error().message.empty()) PrintLine(ending.error().message);
    const auto typed = AskText(keyboard, "Room code [give up]: ");
    if (!typed) return Ending::kEndOfInput;
    if (typed->empty() || Folded(*typed) == "q") return Ending::kLeft;
    joining.code = *typed;
  }
}

}  // namespace parlour::client
