#include "client/console/commands/replay.h"

#include <fmt/core.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "client/console/commands/api_json.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/output_file.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/questions.h"
#include "client/console/plain/results_csv.h"
#include "client/console/plain/room_lines.h"
#include "client/console/session/wording/match_wording.h"
#include "common/platform/terminal.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

struct ReplayArguments {
  std::string room;                  // A code or an id.
  std::optional<int> match;          // Absent for the latest.
  std::optional<std::string> csv;    // A file, or "" or "-" for standard output.
  std::optional<std::string> marks;  // Likewise.
};

struct Recording {
  v1::Match match;
  std::vector<v1::Event> events;
};

ApiResult<v1::Match> FindMatch(const ApiClient& api, const ReplayArguments& replaying) {
  v1::ListMatchesRequest request;
  request.set_room(Folded(replaying.room));
  const auto matches = api.ListMatches(request, replaying.match ? SIZE_MAX : 1);
  PARLOUR_TRY(matches);
  if (matches->empty()) {
    return Failure{.message = fmt::format("No match has finished in room {} yet. To see one that "
                                          "is in play, use parlour watch.",
                                          Excerpt(replaying.room))};
  }
  for (const v1::Match& match : *matches) {
    if (!replaying.match || match.result().match() == *replaying.match) return match;
  }
  return Failure{.message = fmt::format("Room {} has no finished match {}. Its latest is match {}.",
                                        matches->front().room_code(), replaying.match.value_or(0),
                                        matches->front().result().match())};
}

struct FoundMatch {
  SignedIn player;
  v1::Match match;
};

ApiResult<FoundMatch> FindMatchAt(const ApiResult<Endpoint>& server, const Options& options,
                                  const ReplayArguments& replaying, Keyboard& keyboard) {
  PARLOUR_TRY(server);
  auto player = SignInToRead(options, *server, keyboard);
  PARLOUR_TRY(player);
  auto match = FindMatch(player->api, replaying);
  PARLOUR_TRY(match);
  return FoundMatch{*std::move(player), *std::move(match)};
}

// The room is looked for as `join` does, and last on the server that `ratings` would read.
ApiResult<FoundMatch> LocateMatch(const Options& options, const ReplayArguments& replaying,
                                  Keyboard& keyboard) {
  const auto is_missing = [](const ApiResult<FoundMatch>& found) {
    return !found && found.error().Is(reason::kRoomNotFound);
  };
  const bool may_search = !options.names_server() && options.reach == Reach::kThisComputer;
  if (may_search) {
    Failure missing;
    for (RoomSearch search(options, replaying.room, keyboard); !search.done();) {
      const auto server = search.Next(missing);
      if (!server) break;
      auto found = FindMatchAt(server, options, replaying, keyboard);
      if (!is_missing(found)) return found;
      missing = found.error();
    }
  }
  return FindMatchAt(ServerWithResults(options, keyboard), options, replaying, keyboard);
}

enum class StepSize : std::uint8_t { kStep, kRound, kAll, kQuit };

constexpr const char* kStepKeys =
    "Press Enter for the next step, or type n for the next round, a for all, or q to quit.";

StepSize AskStepSize(Keyboard& keyboard, const std::string& prompt) {
  while (const auto line = AskText(keyboard, prompt)) {
    const std::string answer = Folded(*line);
    if (answer.empty()) return StepSize::kStep;
    if (answer == "n" || answer == "r" || answer.starts_with("next") || answer == "round") {
      return StepSize::kRound;
    }
    if (answer == "a" || answer == "all") return StepSize::kAll;
    if (answer == "q" || answer == "quit" || answer == "exit") break;
    PrintLine(kStepKeys);
  }
  return StepSize::kQuit;
}

void StepThrough(const Recording& recording, Keyboard& keyboard) {
  const auto& [match, events] = recording;
  PrintLine(fmt::format("Room {}, match {}: {}, ended {}.", match.room_code(),
                        match.result().match(), GameTitle(match.result().game()),
                        DescribeTime(match.unix_time_ms())));
  const bool attended = keyboard.is_terminal() && platform::IsTerminal(platform::Stream::kOutput);
  if (attended) PrintLine(kStepKeys);
  StepSize step_size = attended ? StepSize::kRound : StepSize::kAll;
  for (std::size_t shown = 0; shown < events.size() && step_size != StepSize::kQuit;) {
    const v1::Event& event = events[shown++];
    const Lines lines = PublicEventLines(event);
    PrintLines(lines);
    const bool stops = step_size == StepSize::kStep
                           ? !lines.empty()
                           : step_size == StepSize::kRound && event.has_round_started();
    if (stops && shown < events.size()) {
      step_size = AskStepSize(keyboard, fmt::format("[{}/{}] ", shown, events.size()));
    }
  }
}

Exit RunReplay(const ReplayArguments& replaying, Options& options, Keyboard& keyboard) {
  if (options.json && (replaying.csv || replaying.marks))
    return PrintError(
        fmt::format("Give {} or --json, not both.", replaying.csv ? "--csv" : "--marks"),
        Exit::kWrongUsage);
  const auto found = LocateMatch(options, replaying, keyboard);
  if (!found) return PrintError(found.error().message);
  const auto& [player, match] = *found;
  const std::string which =
      fmt::format("of match {} in room {}", match.result().match(), match.room_code());
  if (replaying.marks) {
    v1::GetMarkSheetRequest request;
    request.set_room(match.room_id());
    request.set_match(match.result().match());
    return ExportText(*replaying.marks, player.api.MarkSheet(request), "The marks " + which);
  }
  const auto events = player.api.ListEvents(match.room_id(), match.result().started_revision() - 1,
                                            match.ended_revision());
  if (!events) return PrintError(events.error().message);
  if (replaying.csv)
    return ExportText(*replaying.csv, ResultsAsCsv(match.result(), *events),
                      "The results " + which);
  if (options.json) {
    for (const v1::Event& event : *events) PrintJson(ApiJson(event));
  } else {
    StepThrough({match, *events}, keyboard);
  }
  return Exit::kDone;
}

}  // namespace

void AddReplayCommand(CommandTable& commands) {
  auto& replaying = commands.NewArguments<ReplayArguments>();
  CLI::App& app =
      commands.Add({.name = "replay", .help = "Step through a finished match", .prints_json = true},
                   std::bind_front(RunReplay, std::cref(replaying)));
  app.add_option("ROOM", replaying.room, "The room's four letters, or its id")
      ->required()
      ->check(NotEmpty);
  AddNumber(app, "--match", replaying.match, "Which of the room's matches (the latest)");
  AddOutput(app, "--csv", replaying.csv, "Export its results instead");
  AddOutput(app, "--marks", replaying.marks, "Export a row for each player and round")
      ->excludes("--csv");
  commands.AddLanFlag(app, "Read the games that this computer hosted with --lan");
}

}  // namespace parlour::client
