#include "client/console/commands/player.h"

#include "client/console/api/local_server.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/printing.h"
#include "common/platform/qr_code.h"

namespace parlour::client {
namespace {

struct PlayerArguments {
  std::optional<std::string> new_name;
  bool carry = false;
};

ApiResult<> RenameOwnPlayer(const ApiClient& api, const std::string& name) {
  v1::RenamePlayerRequest request;
  request.set_name(CleanLine(name));
  const auto renamed = api.Call<v1::RenamePlayerResponse>(request);
  PARLOUR_TRY(renamed);
  SaveLogin(api, renamed->player().name());
  PrintLine(
      fmt::format("You are now called {}, and are the same player.", renamed->player().name()));
  return Ok{};
}

ApiResult<> PrintCarryCode(const ApiClient& api) {
  const auto issued = api.Call<v1::CreateSignInCodeResponse>(v1::CreateSignInCodeRequest());
  PARLOUR_TRY(issued);
  const Address address = AddressesForOthers(api.server().address).front();
  const std::string link =
      platform::WebUrl(address, api.server().tls.has_value()) + "/login#" + issued->code();
  PrintLines({fmt::format("Your code is {}. It works once, within {}.", issued->code(),
                          Counted(issued->valid_seconds() / 60, "minute")),
              "On the other device, open or run:", "  " + link,
              fmt::format("  parlour --server {} --login-code {} player", FormatAddress(address),
                          issued->code())});
  platform::PrintQrCode(link);
  return Ok{};
}

ApiResult<> RunPlayer(const PlayerArguments& arguments, const Options& options,
                      Keyboard& keyboard) {
  const auto player = SignInForResults(options, keyboard);
  PARLOUR_TRY(player);
  if (arguments.new_name) return RenameOwnPlayer(player->api, *arguments.new_name);
  if (arguments.carry) return PrintCarryCode(player->api);
  PrintLine(fmt::format("You are {}, with the id {}.", player->api.player().name(),
                        player->api.player().id()));
  return Ok{};
}

}  // namespace

void AddPlayerCommand(CommandTable& commands) {
  auto& arguments = commands.NewArguments<PlayerArguments>();
  CLI::App& app = commands.Add(
      {.name = "player", .help = "Show or rename your player, or carry it to another device"},
      [&arguments](Options& options, Keyboard& keyboard) {
        const auto done = RunPlayer(arguments, options, keyboard);
        return done ? Exit::kDone : PrintError(done.error().message);
      });
  AddText(app, "--rename", arguments.new_name, "Change your name, and stay the same player")
      ->type_name("NAME");
  app.add_flag("--carry", arguments.carry, "Get a code that signs you in on another device")
      ->excludes("--rename");
  commands.AddLanFlag(app, "Use the server that this computer hosts with --lan");
}

}  // namespace parlour::client
