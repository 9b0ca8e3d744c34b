#include "client/console/commands/training.h"

#include <fmt/chrono.h>

#include <map>

#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/game_flags.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/play.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/questions.h"
#include "common/text/text.h"
#include "parlour/v1/group_service.pb.h"
#include "parlour/v1/teaching_service.pb.h"
#include "parlour/v1/training_service.pb.h"

namespace parlour::client {
namespace {

struct SoloArguments {
  v1::RoomConfig config;
  std::string game;
  bool results_only = false;
};

ApiResult<SignedIn> SignInToPlayAlone(const Options& options, Keyboard& keyboard) {
  const auto server = LocateOrStartServer(options, keyboard);
  PARLOUR_TRY(server);
  return SignInToRead(options, *server, keyboard);
}

template <typename Response>
ApiResult<Ending> PlayIn(const ApiResult<Response>& started, SignedIn& player, Keyboard& keyboard) {
  PARLOUR_TRY(started);
  const auto room = player.api.JoinRoom(started->room(), /*spectate=*/false);
  PARLOUR_TRY(room);
  return Play(player, *room, keyboard);
}

void PrintFigures(const std::string& heading,
                  const google::protobuf::RepeatedPtrField<v1::GetProgressResponse::Figures>& all) {
  std::vector<Lines> rows = {{"Game", heading, "Rounds", "Solved", "Seconds"}};
  for (const auto& figures : all) {
    const auto game = std::ranges::find(GameUis(), figures.game(),
                                        [](const GameUi* ui) { return ui->Info().game; });
    rows.push_back(
        {game == GameUis().end() ? "" : std::string((*game)->Info().title), figures.label(),
         std::to_string(figures.rounds()),
         fmt::format("{:.0f}%", 100.0 * figures.solved() / figures.rounds()),
         figures.has_mean_seconds() ? fmt::format("{:.1f}", figures.mean_seconds()) : ""});
  }
  PrintLines(Tabulated(rows));
  PrintLine("");
}

Exit PrintProgress(const ApiClient& api, bool json) {
  const auto progress = api.Call<v1::GetProgressResponse>(v1::GetProgressRequest());
  if (!progress) return PrintError(progress.error().message);
  if (json || progress->kinds().empty()) {
    json ? PrintJson(ApiJson(*progress))
         : PrintLine("You have not trained yet. Start with: parlour train");
    return Exit::kDone;
  }
  PrintFigures("Kind", progress->kinds());
  PrintFigures("Week of", progress->weeks());
  std::vector<Lines> rows = {{"Lock", "Your attempts", "The best strategy's"}};
  for (const auto& opened : progress->locks())
    rows.push_back({opened.label(), std::to_string(opened.attempts()),
                    opened.has_best_attempts() ? std::to_string(opened.best_attempts()) : ""});
  if (rows.size() > 1) PrintLines(Tabulated(rows));
  PrintLine(fmt::format("Missed puzzles that will come back: {}.", progress->missed()));
  for (const GameUi* game : GameUis()) PrintLines(game->MissedPuzzleLines(*progress));
  return Exit::kDone;
}

Exit RunTrain(const SoloArguments& arguments, const Options& options, Keyboard& keyboard) {
  auto player = SignInToPlayAlone(options, keyboard);
  if (!player) return PrintError(player.error().message);
  if (arguments.results_only || options.json) return PrintProgress(player->api, options.json);
  v1::StartTrainingRequest request;
  *request.mutable_config() = arguments.config;
  for (;;) {
    const auto ending =
        PlayIn(player->api.Call<v1::StartTrainingResponse>(request), *player, keyboard);
    if (!ending || *ending != Ending::kRoomClosed) return ExitAfter(ending);
    if (const auto typed = AskText(keyboard, "Press Enter for more, or type q to stop: ");
        !typed || !typed->empty())
      return PrintProgress(player->api, false);
  }
}

Exit RunDaily(const SoloArguments& arguments, const Options& options, Keyboard& keyboard) {
  const auto game = std::ranges::find(GameUis(), Folded(arguments.game),
                                      [](const GameUi* ui) { return ui->Info().name; });
  if (game == GameUis().end())
    return PrintError("Name the game: parlour daily countdown|lock", Exit::kWrongUsage);
  auto player = SignInToPlayAlone(options, keyboard);
  if (!player) return PrintError(player.error().message);
  if (!arguments.results_only && !options.json) {
    v1::StartDailyRequest start;
    start.set_game((*game)->Info().game);
    const auto ending = PlayIn(player->api.Call<v1::StartDailyResponse>(start), *player, keyboard);
    if (ending ? *ending == Ending::kInterrupted : !ending.error().Is(reason::kAlreadyDone))
      return ExitAfter(ending);
    if (!ending) PrintLine(ending.error().message);
  }
  v1::GetDailyRequest request;
  request.set_game((*game)->Info().game);
  const auto daily = player->api.Call<v1::GetDailyResponse>(request);
  if (!daily) return PrintError(daily.error().message);
  Lines lines{fmt::format("{} on {}: {} so far.", (*game)->Info().title, daily->date(),
                          Counted(daily->players(), "player"))};
  std::vector<Lines> rows;
  for (const auto& entry : daily->table())
    rows.push_back({std::to_string(entry.rank()), entry.player().name(), entry.text()});
  Append(lines, Tabulated(rows));
  lines.push_back(daily->has_own()
                      ? "To share: " + daily->share()
                      : fmt::format("Your streak is {}.", Counted(daily->streak(), "day")));
  options.json ? PrintJson(ApiJson(*daily)) : PrintLines(lines);
  return Exit::kDone;
}

// The open homework that the player has not finished, the soonest due first.
ApiResult<std::multimap<std::int64_t, v1::Assignment>> HomeworkToDo(const ApiClient& api) {
  std::multimap<std::int64_t, v1::Assignment> to_do;
  const auto groups = api.Call<v1::ListGroupsResponse>(v1::ListGroupsRequest());
  PARLOUR_TRY(groups);
  for (const v1::Group& group : groups->groups()) {
    if (group.role() != v1::GROUP_ROLE_MEMBER) continue;
    v1::ListAssignmentsRequest request;
    request.set_group(group.id());
    request.set_page_size(1'000);
    const auto listed = api.Call<v1::ListAssignmentsResponse>(request);
    PARLOUR_TRY(listed);
    for (const v1::Assignment& one : listed->assignments()) {
      if (!one.closed() && !one.has_best_strategy() && one.finished() < one.expected())
        to_do.emplace(one.due_unix_time_ms(), one);
    }
  }
  return to_do;
}

Exit RunHomework(const Options& options, Keyboard& keyboard) {
  auto player = SignInToPlayAlone(options, keyboard);
  if (!player) return PrintError(player.error().message);
  for (;;) {
    const auto to_do = HomeworkToDo(player->api);
    if (!to_do) return PrintError(to_do.error().message);
    if (to_do->empty()) break;
    Lines choices;
    for (const auto& [due, one] : *to_do) {
      choices.push_back(fmt::format("{}: puzzle {} of {}, due {:%Y-%m-%d %H:%M}",
                                    CleanLine(one.config().title()), one.finished() + 1,
                                    one.expected(), fmt::localtime(due / 1'000)));
    }
    choices.emplace_back("Stop for now");
    const std::size_t chosen =
        AskChoice(keyboard, "Which homework?", choices).value_or(to_do->size());
    if (chosen == to_do->size()) return Exit::kDone;
    v1::StartAssignmentRequest request;
    request.set_assignment(std::next(to_do->begin(), static_cast<int>(chosen))->second.id());
    const auto ending =
        PlayIn(player->api.Call<v1::StartAssignmentResponse>(request), *player, keyboard);
    if (!ending || *ending != Ending::kRoomClosed) return ExitAfter(ending);
  }
  PrintLine("You have no homework to do.");
  return Exit::kDone;
}

}  // namespace

Exit Train(const v1::RoomConfig& config, const Options& options, Keyboard& keyboard) {
  return RunTrain({.config = config}, options, keyboard);
}

Exit PlayDaily(const GameUi& game, const Options& options, Keyboard& keyboard) {
  return RunDaily({.game = std::string(game.Info().name)}, options, keyboard);
}

void AddTrainingCommands(CommandTable& commands) {
  auto& arguments = commands.NewArguments<SoloArguments>();
  CLI::App& train = commands.Add(
      {.name = "train", .help = "Practise alone, and see your progress", .prints_json = true},
      std::bind_front(RunTrain, std::cref(arguments)));
  train.add_flag("--progress", arguments.results_only, "Only show your figures");
  AddGames(train, arguments.config);
  CLI::App& daily =
      commands.Add({.name = "daily", .help = "Play today's puzzle, once", .prints_json = true},
                   std::bind_front(RunDaily, std::cref(arguments)));
  daily.add_option("GAME", arguments.game, "countdown or lock");
  daily.add_flag("--table", arguments.results_only, "Only show the day's table");
  commands.Add({.name = "homework", .help = "Do the homework that your group has been set"},
               RunHomework);
}

}  // namespace parlour::client
