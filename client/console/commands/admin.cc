#include "client/console/commands/admin.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "client/console/api/admin_client.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/json_line.h"
#include "client/console/commands/locate.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "parlour/v1/admin_service.pb.h"

namespace parlour::client {
namespace {

struct AdminArguments {
  std::string data;
  std::string subject;  // A player, a room, a search or a notice.
  std::string new_name;
  bool online = false;
  bool yes = false;
};

struct AdminRun {
  const AdminArguments& arguments;
  const ApiClient& api;
  Keyboard& keyboard;
  bool json;

  // Makes the call, and prints its response as JSON or in words.
  template <typename Response, typename Request>
  ApiResult<> Do(const Request& request,
                 const std::function<std::string(const Response&)>& words) const {
    const auto response = api.Call<Response>(request);
    PARLOUR_TRY(response);
    json ? PrintJson(ApiJson(*response)) : PrintLine(words(*response));
    return Ok{};
  }

  template <typename Request>
  Request About() const {
    Request request;
    request.set_player(CleanLine(arguments.subject));
    return request;
  }
};

Lines AccountRow(const v1::Account& account) {
  const std::time_t seen = account.last_seen_unix_time_ms() / 1'000;
  std::string status = seen == 0 ? "" : fmt::format("seen {:%Y-%m-%d}", fmt::localtime(seen));
  if (!account.online_in().empty())
    status = fmt::format("online in {}", fmt::join(account.online_in(), ", "));
  return {account.player().name(), account.player().id(), account.banned() ? "banned" : status,
          account.group_name(), fmt::format("{}", fmt::join(account.runs_groups(), ", "))};
}

Lines AdminRoomRow(const v1::ListAllRoomsResponse::Entry& entry) {
  Lines names;
  for (const v1::Player& member : entry.members()) names.push_back(member.name());
  return {entry.room().code(), entry.private_() ? "private" : "listed",
          std::string(UiOf(entry.room().config()).Info().title),
          fmt::format("{}", fmt::join(names, ", "))};
}

// Prints the items of every page, as a sorted table or as JSON lines.
template <typename Response, typename Request, typename Items, typename Row>
ApiResult<> PrintPages(const AdminRun& run, Request request, const Items& items, const Row& row,
                       const Lines& headings) {
  std::vector<Lines> rows;
  request.set_page_size(1'000);
  do {
    const auto page = run.api.Call<Response>(request);
    PARLOUR_TRY(page);
    for (const auto& item : items(*page))
      run.json ? PrintJson(ApiJson(item)) : rows.push_back(row(item));
    request.set_page_token(page->next_page_token());
  } while (!request.page_token().empty());
  if (run.json) return Ok{};
  std::ranges::sort(rows, {}, [](const Lines& cells) { return Folded(cells.front()); });
  rows.insert(rows.begin(), headings);
  PrintLines(rows.size() == 1 ? Lines{"There are none."} : Tabulated(rows));
  return Ok{};
}

ApiResult<> AdminPlayers(const AdminRun& run) {
  v1::ListAccountsRequest request;
  request.set_search(CleanLine(run.arguments.subject));
  request.set_online(run.arguments.online);
  return PrintPages<v1::ListAccountsResponse>(
      run, request, [](const auto& page) { return page.accounts(); }, AccountRow,
      {"Name", "Id", "Status", "Group", "Runs"});
}

ApiResult<> AdminRooms(const AdminRun& run) {
  return PrintPages<v1::ListAllRoomsResponse>(run, v1::ListAllRoomsRequest(),
                                              [](const auto& page) { return page.rooms(); },
                                              AdminRoomRow, {"Code", "Access", "Game", "People"});
}

ApiResult<> AdminClose(const AdminRun& run) {
  v1::CloseRoomRequest request;
  request.set_room(CleanLine(run.arguments.subject));
  return run.Do<v1::CloseRoomResponse>(request, [](const auto&) { return "The room has closed."; });
}

ApiResult<> AdminRename(const AdminRun& run) {
  auto request = run.About<v1::RenameAccountRequest>();
  request.set_name(CleanLine(run.arguments.new_name));
  return run.Do<v1::RenameAccountResponse>(request, [](const auto& done) {
    return "They are now called " + done.player().name() + " everywhere.";
  });
}

ApiResult<> AdminBan(bool lift, const AdminRun& run) {
  auto request = run.About<v1::BanAccountRequest>();
  request.set_lift(lift);
  return run.Do<v1::BanAccountResponse>(request, [&](const auto& done) {
    return done.player().name() + (lift ? " may play again." : " is banned.");
  });
}

ApiResult<> AdminRevoke(const AdminRun& run) {
  return run.Do<v1::RevokeTokensResponse>(
      run.About<v1::RevokeTokensRequest>(),
      [](const auto& done) { return done.player().name() + " is signed out on every device."; });
}

ApiResult<> AdminCode(const AdminRun& run) {
  return run.Do<v1::IssueSignInCodeResponse>(
      run.About<v1::IssueSignInCodeRequest>(), [](const auto& done) {
        return fmt::format(
            "The passcode for {} is {}. It works once, within {}, at /login or with --login-code.",
            done.player().name(), done.code(), Counted(done.valid_seconds() / 3'600, "hour"));
      });
}

ApiResult<> AdminNotice(const AdminRun& run) {
  v1::SendNoticeRequest request;
  request.set_text(CleanLine(run.arguments.subject));
  return run.Do<v1::SendNoticeResponse>(
      request, [](const auto& done) { return "Sent to " + Counted(done.rooms(), "room") + "."; });
}

ApiResult<> AdminForget(const AdminRun& run) {
  if (!run.arguments.yes)
    PARLOUR_TRY(
        Confirm(run.keyboard,
                "Erase " + CleanLine(run.arguments.subject) +
                    ", with their ratings, marks and chat, and any group that only they run?"));
  return run.Do<v1::ForgetAccountResponse>(
      run.About<v1::ForgetAccountRequest>(), [](const auto& done) {
        if (done.other_files().empty())
          return std::string("They are forgotten. Earlier backups still hold them.");
        return fmt::format(
            "They are forgotten. Earlier backups still hold them, and so may these in the data "
            "folder: {}",
            fmt::join(done.other_files(), ", "));
      });
}

struct AdminAction {
  const char* name;
  const char* help;
  const char* subject;  // Null if it takes none.
  std::function<ApiResult<>(const AdminRun&)> run;
};

const std::vector<AdminAction>& AdminActions() {
  static const std::vector<AdminAction> kActions{
      {"players", "List the players", nullptr, AdminPlayers},
      {"rooms", "List the live rooms, private ones too", nullptr, AdminRooms},
      {"close", "Close a room", "CODE", AdminClose},
      {"rename", "Rename a player everywhere", "NAME_OR_ID", AdminRename},
      {"ban", "Cut a player off, and keep them out", "NAME_OR_ID",
       std::bind_front(AdminBan, false)},
      {"unban", "Lift a ban", "NAME_OR_ID", std::bind_front(AdminBan, true)},
      {"revoke", "Sign a player out on every device", "NAME_OR_ID", AdminRevoke},
      {"code", "Give a player a passcode to sign in again", "NAME_OR_ID", AdminCode},
      {"notice", "Show a line in every room", "TEXT", AdminNotice},
      {"forget", "Erase a player's name, chat and account", "NAME_OR_ID", AdminForget}};
  return kActions;
}

Exit RunAdmin(const CLI::App& app, const AdminArguments& arguments, const Options& options,
              Keyboard& keyboard) {
  const auto api = ConnectAsAdmin(
      options.names_server() ? std::optional(ChosenServer(options)) : std::nullopt, arguments.data);
  if (!api) return PrintError(api.error().message);
  const auto action = std::ranges::find_if(
      AdminActions(), [&](const AdminAction& one) { return app.got_subcommand(one.name); });
  const auto done = action->run({arguments, *api, keyboard, options.json});
  return done ? Exit::kDone : PrintError(done.error().message);
}

}  // namespace

void AddAdminCommand(CommandTable& commands) {
  auto& arguments = commands.NewArguments<AdminArguments>();
  auto& parsed = commands.NewArguments<const CLI::App*>();
  CLI::App& app = commands.Add(
      {.name = "admin", .help = "Look after a server that you own", .prints_json = true},
      [&](Options& options, Keyboard& keyboard) {
        return RunAdmin(*parsed, arguments, options, keyboard);
      });
  parsed = &app;
  app.require_subcommand(1);
  app.add_option("--data", arguments.data, "The server's data folder, which holds admin.token")
      ->type_name("DIR")
      ->check(NotEmpty);
  app.add_flag("--yes", arguments.yes, "Do not ask before forgetting a player");
  for (const AdminAction& action : AdminActions()) {
    CLI::App& command = *app.add_subcommand(action.name, action.help);
    if (action.subject != nullptr)
      command.add_option(action.subject, arguments.subject)->required();
  }
  app.get_subcommand("rename")->add_option("NEW_NAME", arguments.new_name)->required();
  CLI::App& players = *app.get_subcommand("players");
  players.add_option("SEARCH", arguments.subject, "Part of a name, or an id");
  players.add_flag("--online", arguments.online, "Only those who are in a room now");
}

}  // namespace parlour::client
