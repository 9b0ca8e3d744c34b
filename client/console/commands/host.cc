#include "client/console/commands/host.h"

#include <deque>
#include <vector>

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/game_flags.h"
#include "client/console/commands/group.h"
#include "client/console/commands/invitation.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/pass_round.h"
#include "client/console/commands/play.h"
#include "client/console/commands/sign_in.h"
#include "client/console/games/catalogue.h"
#include "client/console/session/input/host_input.h"
#include "client/console/session/input/room_input.h"

namespace parlour::client {
namespace {

std::deque<Request> OpeningRequests(const HostArguments& hosting, const v1::Room& room) {
  std::deque<Request> opening;
  if (hosting.alerts) opening.push_back(AlertsRequest(room, *hosting.alerts));
  const int bots = hosting.bots.value_or(hosting.bot_level == v1::BOT_LEVEL_UNSPECIFIED ? 0 : 1);
  if (bots != 0) opening.push_back(BotsRequest(room, hosting.bot_level, bots));
  if (hosting.alone || (UiOf(room.config()).IsPractice(room.config()) && !hosting.spectate)) {
    opening.push_back(StartRequest(room));
  }
  return opening;
}

void AddOrderFlags(CLI::App& app, HostArguments& hosting) {
  v1::RoomPolicy& policy = hosting.policy;
  app.add_option_function<std::string>(
         "--preset", [&hosting](const std::string& name) { hosting.preset = Folded(name); },
         "Start from family, class, club or another preset")
      ->type_name("NAME")
      ->check(NotEmpty);
  AddChoice<v1::ChatMode>(
      app, "--chat",
      {{"on", v1::CHAT_MODE_ON},
       {"between", v1::CHAT_MODE_BETWEEN_ROUNDS},
       {"off", v1::CHAT_MODE_OFF}},
      [&policy](v1::ChatMode mode) { policy.set_chat(mode); },
      "When others may chat: always, between rounds or never (on)");
  app.add_flag_callback(
      "--approve", [&policy] { policy.set_approve_newcomers(true); },
      "Let newcomers in one by one");
  app.add_flag_callback(
      "--generated-names", [&policy] { policy.set_generated_names(true); },
      "Give newcomers friendly names");
  app.add_option("--group", hosting.group, "Count the points for this group's table")
      ->type_name("NAME")
      ->check(NotEmpty);
  app.add_flag_callback(
         "--members-only", [&policy] { policy.set_members_only(true); },
         "Let in only that group's members (on)")
      ->needs("--group");
  app.add_flag_callback(
         "--guests", [&policy] { policy.set_members_only(false); },
         "Let in guests too, whose points do not count")
      ->needs("--group")
      ->excludes("--members-only");
  app.add_option("--players", hosting.players, "Two to six people who pass this computer round")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->excludes("--spectate", "--group", "--approve", "--generated-names");
  app.add_option("--handicap", hosting.handicaps, "Help for one of them, as in \"Kit level 1\"")
      ->type_name("TEXT")
      ->allow_extra_args(false)
      ->needs("--players");
}

// Adds a warning for --lan without a network, and for --password on a server that has none.
Invitation HostsInvitation(const Options& options, const HostArguments& hosting,
                           const LocalServer& server, const ApiClient& api, const v1::Room& room) {
  std::vector<Address> addresses = server.network_addresses;
  if (addresses.empty()) addresses.push_back(server.endpoint.address);
  const bool named = options.names_server();
  const bool guarded = api.HasPassword();
  Invitation invitation = InvitationTo(room, server.endpoint, addresses, named, guarded);
  Lines& lines = invitation.lines;
  if (!named && options.reach == Reach::kNetwork && server.network_addresses.empty()) {
    lines.emplace_back("! This computer is not on any network now.");
  }
  if (!guarded && !options.password.empty() && hosting.password.empty()) {
    lines.emplace_back("! This server has no password. To give a room one, use --room-password.");
  }
  return invitation;
}

}  // namespace

void AddHostCommand(CommandTable& commands) {
  auto& hosting = commands.NewArguments<HostArguments>();
  const auto run = [&hosting](Options& options, Keyboard& keyboard) {
    if (FindUi(hosting.config.game_case()) == nullptr) return PrintNoGameError("host");
    return ExitAfter(HostRoom(options, hosting, keyboard));
  };
  CLI::App& app = commands.Add({"host", "Make a room for " + GameNamesInWords()}, run);
  commands.AddLanFlag(app, "Let other computers on the network join");
  AddNumber(app, "--bots", hosting.bots, "Seat this many bots");
  AddChoice<v1::BotLevel>(
      app, "--bot-level",
      {{"easy", v1::BOT_LEVEL_EASY},
       {"normal", v1::BOT_LEVEL_NORMAL},
       {"hard", v1::BOT_LEVEL_HARD}},
      [&hosting](v1::BotLevel level) { hosting.bot_level = level; }, "How well they play (normal)");
  app.add_flag("--spectate", hosting.spectate, "Run the room without taking a seat");
  app.add_flag("--private", hosting.unlisted, "Keep the room out of lists");
  app.add_option("--room-password", hosting.password,
                 "Make the room private, and let in only those who know this")
      ->type_name("PASSWORD")
      ->check(NotEmpty);
  AddOrderFlags(app, hosting);
  AddAlertFlags(app, hosting.alerts);
  AddGames(app, hosting.config);
}

ApiResult<Ending> HostRoom(Options& options, const HostArguments& hosting, Keyboard& keyboard) {
  const auto server = options.names_server()
                          ? ApiResult<LocalServer>({.endpoint = ChosenServer(options)})
                          : FindOrStartLocalServer(options.reach);
  PARLOUR_TRY(server);
  if (!hosting.players.empty()) return PassRound(options, hosting, server->endpoint, keyboard);
  auto player = SignIn(options, server->endpoint, keyboard).Next();
  PARLOUR_TRY(player);
  v1::CreateRoomRequest request;
  *request.mutable_config() = hosting.config;
  request.set_preset(hosting.preset);
  request.set_private_(hosting.unlisted);
  request.set_password(hosting.password);
  request.set_spectate(hosting.spectate);
  if (hosting.policy.ByteSizeLong() > 0) *request.mutable_policy() = hosting.policy;
  if (!hosting.group.empty()) {
    const auto group = FindGroupId(player->api, hosting.group);
    PARLOUR_TRY(group);
    request.set_group(*group);
  }
  const auto room = player->api.CreateRoom(request);
  PARLOUR_TRY(room);
  const Invitation invitation =
      hosting.alone ? Invitation() : HostsInvitation(options, hosting, *server, player->api, *room);
  return Play(*player, *room, keyboard, invitation, OpeningRequests(hosting, *room));
}

}  // namespace parlour::client
