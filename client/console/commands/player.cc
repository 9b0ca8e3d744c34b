#include "client/console/commands/player.h"

#include "client/console/api/local_server.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/output_file.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/platform/qr_code.h"

namespace parlour::client {
namespace {

struct PlayerArguments {
  std::optional<std::string> new_name;
  bool carry = false;
  bool key = false;
  bool new_key = false;
  std::optional<std::string> export_to;
  bool forget = false;
  bool yes = false;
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
  PrintLines({fmt::format("Your passcode is {}. It works once, within {}.", issued->code(),
                          Counted(issued->valid_seconds() / 60, "minute")),
              "On the other device, open or run:", "  " + link,
              fmt::format("  parlour --server {} --login-code {} player", FormatAddress(address),
                          issued->code())});
  platform::PrintQrCode(link);
  return Ok{};
}

ApiResult<> PrintKey(const ApiClient& api, bool replace) {
  v1::UpdateOrganiserKeyRequest request;
  request.set_replace(true);
  if (replace) PARLOUR_TRY(api.Call<v1::UpdateOrganiserKeyResponse>(request));
  request.set_saved(true);
  const auto shown = api.Call<v1::UpdateOrganiserKeyResponse>(request);
  PARLOUR_TRY(shown);
  PrintLines(
      {fmt::format("Your key is {}. Keep it secret, on paper or in a password manager.",
                   shown->key().code()),
       "It signs you in on any device, at /login or with --login-code, wherever the server is."});
  return Ok{};
}

ApiResult<std::string> OwnData(const ApiClient& api) {
  v1::ExportPlayerResponse whole;
  v1::ExportPlayerRequest request;
  do {
    const auto page = api.Call<v1::ExportPlayerResponse>(request);
    PARLOUR_TRY(page);
    whole.MergeFrom(*page);
    request.set_page_token(page->next_page_token());
  } while (!request.page_token().empty());
  whole.clear_next_page_token();
  return ApiJson(whole).dump(2) + '\n';
}

ApiResult<> ForgetOwnPlayer(const ApiClient& api, bool yes, Keyboard& keyboard) {
  if (!yes)
    PARLOUR_TRY(
        Confirm(keyboard, "Erase " + api.player().name() + ", with your ratings, marks and chat?"));
  const auto asked = api.Call<v1::ForgetPlayerResponse>(v1::ForgetPlayerRequest());
  PARLOUR_TRY(asked);
  PrintLine(asked->awaits_organiser()
                ? "Your group's organiser has been asked. Nothing is erased until they agree."
                : "You are signed out, and the server will now erase your data.");
  return Ok{};
}

ApiResult<> RunPlayer(const PlayerArguments& arguments, const Options& options,
                      Keyboard& keyboard) {
  const auto player = SignInForResults(options, keyboard);
  PARLOUR_TRY(player);
  if (arguments.new_name) return RenameOwnPlayer(player->api, *arguments.new_name);
  if (arguments.carry) return PrintCarryCode(player->api);
  if (arguments.key || arguments.new_key) return PrintKey(player->api, arguments.new_key);
  if (arguments.forget) return ForgetOwnPlayer(player->api, arguments.yes, keyboard);
  PrintLine(fmt::format("You are {}, with the id {}.", player->api.player().name(),
                        player->api.player().id()));
  return Ok{};
}

}  // namespace

void RemindOfKey(const ApiClient& api) {
  const auto found = api.Call<v1::GetOrganiserKeyResponse>(v1::GetOrganiserKeyRequest());
  if (!found || !found->has_key() || found->key().saved()) return;
  PrintError(
      "You have a key that signs you in on any device. To see it and keep it, give the same "
      "--server, --lan or --name to: parlour player --key");
}

void AddPlayerCommand(CommandTable& commands) {
  auto& arguments = commands.NewArguments<PlayerArguments>();
  CLI::App& app = commands.Add(
      {.name = "player", .help = "Show, rename, carry, export or erase your player"},
      [&arguments](Options& options, Keyboard& keyboard) {
        options.saved_player_only =
            arguments.export_to || arguments.forget || arguments.key || arguments.new_key;
        if (arguments.export_to) {
          const auto player = SignInForResults(options, keyboard);
          return ExportText(*arguments.export_to, player ? OwnData(player->api) : player.error(),
                            "Your data");
        }
        const auto done = RunPlayer(arguments, options, keyboard);
        return done ? Exit::kDone : PrintError(done.error().message);
      });
  AddText(app, "--rename", arguments.new_name, "Change your name, and stay the same player")
      ->type_name("NAME");
  app.add_flag("--carry", arguments.carry, "Get a passcode that signs you in on another device")
      ->excludes("--rename");
  AddOutput(app, "--export", arguments.export_to, "Export what the server holds about you, as JSON")
      ->excludes("--rename", "--carry");
  app.add_flag("--forget", arguments.forget, "Have your name, chat and account erased")
      ->excludes("--rename", "--carry", "--export");
  app.add_flag("--key", arguments.key, "Show the lasting key with which an organiser signs in")
      ->excludes("--rename", "--carry", "--export", "--forget");
  app.add_flag("--new-key", arguments.new_key, "Replace that key, and sign out your other devices")
      ->excludes("--rename", "--carry", "--export", "--forget", "--key");
  app.add_flag("--yes", arguments.yes, "Do not ask first")->needs("--forget");
  commands.AddLanFlag(app, "Use the server that this computer hosts with --lan");
}

}  // namespace parlour::client
