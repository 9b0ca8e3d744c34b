#include "client/console/commands/tournament.h"

#include "client/console/api/local_server.h"
#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/game_flags.h"
#include "client/console/commands/group.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/output_file.h"
#include "client/console/commands/play.h"
#include "client/console/commands/player.h"
#include "client/console/commands/tournament_lines.h"

namespace parlour::client {
namespace {

struct TournamentArguments {
  std::string action;
  std::string code;
  v1::TournamentOptions options;
  v1::UpdateTournamentRequest change;
  std::string name;  // Of a player, a group or a new tournament, by the action.
  std::optional<std::string> csv;
  bool follow = false;
  int players = 0;
  std::optional<int> seed;
};

Exit ShowTournament(const v1::Tournament& tournament, bool json, bool every_round = false) {
  json ? PrintJson(ApiJson(tournament)) : PrintLines(TournamentLines(tournament, every_round));
  return Exit::kDone;
}

void ApplyChanges(const v1::WatchTournamentResponse& changes, v1::Tournament& tournament) {
  v1::Tournament before = std::exchange(tournament, changes.tournament());
  if (changes.whole()) return;
  for (int at = 0; at < changes.entrant_count(); ++at) {
    const auto changed = changes.entrants().find(at);
    *tournament.add_entrants() =
        changed == changes.entrants().end() ? before.entrants().at(at) : changed->second;
  }
  tournament.mutable_rounds()->Swap(before.mutable_rounds());
  for (const v1::WatchTournamentResponse::Change& change : changes.pairings()) {
    if (change.round() == tournament.rounds_size()) tournament.add_rounds();
    auto& pairings = *tournament.mutable_rounds()->at(change.round()).mutable_pairings();
    (change.index() == pairings.size() ? *pairings.Add() : pairings.at(change.index())) =
        change.pairing();
  }
}

std::string WaitingLine(const v1::Tournament& tournament, const v1::Player& player) {
  for (const v1::Entrant& entrant : tournament.entrants()) {
    if (entrant.player().id() != player.id() || !entrant.withdrawn()) continue;
    return entrant.withdrew_self()
               ? "You have withdrawn. To undo that: parlour tournament reinstate " +
                     tournament.code()
               : "You have been withdrawn. Only an organiser can undo that.";
  }
  return "Waiting. Any match of yours starts by itself. Ctrl-C stops waiting.";
}

// Prints the tournament whenever it changes, until it is over. With `play`, it plays the player's
// matches.
ApiResult<Ending> FollowTournament(SignedIn& player, const std::string& code, bool play, bool json,
                                   Keyboard& keyboard) {
  v1::WatchTournamentRequest request;
  request.set_tournament(CleanLine(code));
  v1::Tournament tournament;
  for (Lines shown;;) {
    const auto got = player.api.Call<v1::WatchTournamentResponse>(request);
    PARLOUR_TRY(got);
    request.set_after_revision(got->revision());
    ApplyChanges(*got, tournament);
    if (const Lines lines = TournamentLines(tournament, false);
        std::exchange(shown, lines) != lines) {
      ShowTournament(tournament, json);
      if (play && tournament.phase() != v1::TOURNAMENT_PHASE_FINISHED && got->your_room().empty())
        PrintLine(WaitingLine(tournament, player.api.player()));
    }
    if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Ending::kRoomClosed;
    if (!play || got->your_room().empty()) continue;
    const auto room = player.api.JoinRoom(got->your_room(), /*spectate=*/false);
    if (!room) continue;  // It has just closed.
    auto ending = Play(player, *room, keyboard);
    if (!ending || *ending == Ending::kInterrupted || *ending == Ending::kEndOfInput) return ending;
  }
}

ApiResult<v1::Tournament> CreateTournament(const ApiClient& api,
                                           const TournamentArguments& arguments) {
  v1::CreateTournamentRequest request;
  v1::TournamentOptions& options = *request.mutable_options() = arguments.options;
  options.set_name(arguments.name.empty() ? "Tournament" : CleanLine(arguments.name));
  if (!options.group().empty()) {
    const auto id = FindGroupId(api, options.group());
    PARLOUR_TRY(id);
    options.set_group(*id);
  }
  const auto created = api.Call<v1::CreateTournamentResponse>(request);
  PARLOUR_TRY(created);
  if (!created->notice().empty()) PrintError(created->notice());
  return created->tournament();
}

void PrintHowToEnter(const std::string& code, const ApiClient& api) {
  const Address address = AddressesForOthers(api.server().address).front();
  PrintLines(
      {"Entrants open or run:",
       fmt::format("  {}/t/{}", platform::WebUrl(address, api.server().tls.has_value()), code),
       fmt::format("  parlour --server {} tournament enter {}", FormatAddress(address), code),
       fmt::format("When they are in, use: parlour tournament start {}", code)});
}

Exit ListOwnTournaments(const ApiClient& api, bool json) {
  const auto listed = api.Call<v1::ListTournamentsResponse>(v1::ListTournamentsRequest());
  if (!listed) return PrintError(listed.error().message);
  for (const v1::Tournament& tournament : listed->tournaments()) ShowTournament(tournament, json);
  if (!json) RemindOfKey(api);
  if (listed->tournaments().empty() && !json)
    PrintLine("You have no tournament. Make one with: parlour tournament create TITLE GAME");
  return Exit::kDone;
}

Exit ShowOrExport(const ApiClient& api, const TournamentArguments& arguments, bool json) {
  v1::GetTournamentRequest request;
  request.set_tournament(CleanLine(arguments.code));
  request.set_csv(arguments.csv.has_value());
  const auto got = api.Call<v1::GetTournamentResponse>(request);
  if (!got) return PrintError(got.error().message);
  return arguments.csv ? ExportText(*arguments.csv, got->csv(), "The results")
                       : ShowTournament(got->tournament(), json, /*every_round=*/true);
}

Exit ChangeTournament(const ApiClient& api, const TournamentArguments& arguments, bool json) {
  v1::UpdateTournamentRequest request = arguments.change;
  request.set_tournament(CleanLine(arguments.code));
  if (arguments.action == "withdraw")
    request.set_withdraw(arguments.name.empty() ? api.player().id() : CleanLine(arguments.name));
  if (arguments.action == "reinstate")
    request.set_reinstate(arguments.name.empty() ? api.player().id() : CleanLine(arguments.name));
  if (request.has_correct()) request.mutable_correct()->set_player(CleanLine(arguments.name));
  const auto changed = api.Call<v1::UpdateTournamentResponse>(request);
  return changed ? ShowTournament(changed->tournament(), json)
                 : PrintError(changed.error().message);
}

Exit Simulate(const TournamentArguments& arguments, bool json) {
  if (arguments.players < 2 || arguments.players > tournament::kMostEntrants)
    return PrintError(fmt::format("--players is from 2 to {}.", tournament::kMostEntrants),
                      Exit::kWrongUsage);
  const auto format = static_cast<tournament::Format>(
      std::max(arguments.options.format(), v1::TOURNAMENT_FORMAT_KNOCKOUT));
  PrintSimulation({.format = format,
                   .entrants = arguments.players,
                   .swiss_rounds = arguments.options.swiss_rounds()},
                  arguments.seed, json);
  return Exit::kDone;
}

Exit RunTournament(const TournamentArguments& arguments, Options& options, Keyboard& keyboard) {
  const std::string& action = arguments.action;
  if (action == "simulate") return Simulate(arguments, options.json);
  if (action == "create" && arguments.options.config().game_case() == v1::RoomConfig::GAME_NOT_SET)
    return PrintNoGameError("tournament create");
  auto player = SignInForResults(options, keyboard);
  if (!player) return PrintError(player.error().message);
  const ApiClient& api = player->api;
  if (action.empty()) return ListOwnTournaments(api, options.json);
  if (action == "create") {
    const auto created = CreateTournament(api, arguments);
    if (!created) return PrintError(created.error().message);
    ShowTournament(*created, options.json);
    if (options.json) return Exit::kDone;
    PrintHowToEnter(created->code(), api);
    RemindOfKey(api);
    return Exit::kDone;
  }
  if (action == "enter") {
    v1::EnterTournamentRequest request;
    request.set_tournament(CleanLine(arguments.code));
    if (const auto entered = api.Call<v1::EnterTournamentResponse>(request); !entered)
      return PrintError(entered.error().message);
  }
  if (action == "enter" || arguments.follow)
    return ExitAfter(
        FollowTournament(*player, arguments.code, action == "enter", options.json, keyboard));
  return action == "show" ? ShowOrExport(api, arguments, options.json)
                          : ChangeTournament(api, arguments, options.json);
}

void AddFormatFlags(CLI::App& app, v1::TournamentOptions& options) {
  AddChoice<v1::TournamentFormat>(
      app, "--format",
      {{"knockout", v1::TOURNAMENT_FORMAT_KNOCKOUT},
       {"round-robin", v1::TOURNAMENT_FORMAT_ROUND_ROBIN},
       {"swiss", v1::TOURNAMENT_FORMAT_SWISS}},
      [&options](auto format) { options.set_format(format); },
      "How entrants are paired (knockout)");
  AddNumber(
      app, "--swiss-rounds", [&options](int n) { options.set_swiss_rounds(n); },
      "Up to half the entrants (as many as a knockout has)");
}

void AddCreateFlags(CLI::App& app, TournamentArguments& arguments) {
  v1::TournamentOptions& options = arguments.options;
  app.add_option("TITLE", arguments.name, "What it is called (Tournament)");
  AddFormatFlags(app, options);
  app.add_option("--group", *options.mutable_group(), "Hold it to the members of your group")
      ->type_name("GROUP");
  AddNumber(
      app, "--wait-seconds", [&options](int n) { options.set_wait_seconds(n); },
      "The wait before a walkover (120)");
  AddNumber(
      app, "--break-seconds", [&options](int n) { options.set_break_seconds(n); },
      "The break between rounds (15)");
  AddGames(app, *options.mutable_config());
}

void AddCorrectFlags(CLI::App& app, TournamentArguments& arguments) {
  v1::UpdateTournamentRequest& change = arguments.change;
  app.add_option("PLAYER", arguments.name, "One of the match's players")->required();
  AddNumber(
      app, "--round", [&change](int n) { change.mutable_correct()->set_round(n); },
      "The tournament's round");
  AddChoice<v1::PairingResult>(
      app, "--result",
      {{"win", v1::PAIRING_RESULT_FIRST_WON},
       {"loss", v1::PAIRING_RESULT_SECOND_WON},
       {"draw", v1::PAIRING_RESULT_DRAW}},
      [&change](auto result) { change.mutable_correct()->set_result(result); },
      "That player's result");
  app.get_option("--round")->required();
  app.get_option("--result")->required();
}

}  // namespace

Exit EnterOrListTournaments(const std::string& code, Options& options, Keyboard& keyboard) {
  return RunTournament({.action = code.empty() ? "" : "enter", .code = code}, options, keyboard);
}

void AddTournamentCommand(CommandTable& commands) {
  auto& arguments = commands.NewArguments<TournamentArguments>();
  CLI::App& app = commands.Add({.name = "tournament",
                                .help = "Run or enter a tournament, or list yours",
                                .prints_json = true},
                               std::bind_front(RunTournament, std::cref(arguments)));
  commands.AddLanFlag(app, "Use the server that this computer hosts with --lan");
  const auto add = [&](const std::string& action, const std::string& help,
                       v1::TournamentPhase phase = {}) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(action, help);
    command.preparse_callback([&arguments, action, phase](std::size_t) {
      arguments.action = action;
      if (phase != v1::TOURNAMENT_PHASE_UNSPECIFIED) arguments.change.set_phase(phase);
    });
    if (action != "create" && action != "simulate")
      command.add_option("CODE", arguments.code, "The tournament's code")->required();
    return command;
  };
  AddCreateFlags(add("create", "Make a tournament"), arguments);
  add("enter", "Enter, and play each of your matches as it comes");
  CLI::App& show = add("show", "Show the matches and the table");
  show.add_flag("--follow", arguments.follow, "Show it again whenever it changes");
  AddOutput(show, "--csv", arguments.csv, "Export the results")->excludes("--follow");
  add("start", "Start it, or resume it", v1::TOURNAMENT_PHASE_PLAYING);
  add("pause", "Begin no new round", v1::TOURNAMENT_PHASE_PAUSED);
  add("finish", "End it as it stands", v1::TOURNAMENT_PHASE_FINISHED);
  add("withdraw", "Withdraw an entrant").add_option("PLAYER", arguments.name, "Who (you)");
  add("reinstate", "Undo a withdrawal").add_option("PLAYER", arguments.name, "Whose (yours)");
  AddCorrectFlags(add("correct", "Change a result"), arguments);
  CLI::App& simulate =
      add("simulate", "Print the pairings of a made-up tournament, with no server");
  AddFormatFlags(simulate, arguments.options);
  AddNumber(simulate, "--players", arguments.players, "How many enter");
  AddNumber(simulate, "--seed", arguments.seed,
            "Draw the results at random (the better seed wins)");
}

}  // namespace parlour::client
