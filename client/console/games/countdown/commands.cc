// Countdown on the command line and in the menu.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/game_flags.h"
#include "client/console/games/countdown/check.h"
#include "client/console/games/countdown/puzzles.h"
#include "client/console/games/countdown/solve.h"
#include "client/console/games/countdown/sweep.h"
#include "client/console/games/countdown/ui.h"
#include "client/console/plain/questions.h"
#include "common/games/countdown/levels.h"
#include "common/games/countdown/puzzle_list.h"
#include "common/text/number_list.h"

namespace parlour::client {
namespace {

struct SolveArguments {
  std::vector<int> tiles;
  std::optional<int> target;
  bool batch = false;
  bool all = false;
};

std::vector<int> TilesFrom(const std::string& flag, const std::string& typed) {
  const auto tiles = ReadNumberList(typed);
  if (!tiles) throw CLI::ValidationError(flag, tiles.error().message);
  return *tiles;
}

Exit SolveAsAsked(const SolveArguments& solving, bool json) {
  if (solving.batch) return RunSolveBatch({json, solving.all});
  if (solving.target) return RunSolve({solving.tiles, *solving.target}, {json, solving.all});
  return PrintError("Give a puzzle, as in: parlour solve --target 952 25 50 75 100 3 6",
                    Exit::kWrongUsage);
}

void AddSolve(CommandTable& commands) {
  auto& solving = commands.NewArguments<SolveArguments>();
  CLI::App& app = commands.Add(
      {.name = "solve", .help = "Solve a Countdown puzzle", .prints_json = true, .offline = true},
      [&solving](Options& options, Keyboard&) { return SolveAsAsked(solving, options.json); });
  AddNumber(app, "--target", solving.target, "The number to reach");
  const auto read_tiles = [&solving, &app](const std::vector<std::string>& words) {
    if (app.count("--batch") > 0)
      throw CLI::ValidationError("--batch reads standard input: parlour solve --batch < FILE");
    solving.tiles = TilesFrom("TILE", fmt::format("{}", fmt::join(words, " ")));
  };
  app.add_option_function<std::vector<std::string>>("TILE", read_tiles, "Up to six numbers")
      ->type_name("N");
  app.add_flag("--batch", solving.batch, "Solve each line of standard input, such as 4 5 6 = 26")
      ->excludes("--target", "TILE");
  app.add_flag("--all", solving.all, "List every different way, easiest first");
}

void AddCheck(CommandTable& commands) {
  auto& checking = commands.NewArguments<CheckArguments>();
  CLI::App& app = commands.Add(
      {.name = "check", .help = "Check a Countdown answer", .prints_json = true, .offline = true},
      [&checking](Options& options, Keyboard&) { return RunCheck(checking, options.json); });
  AddChoice<countdown::Rules>(
      app, "--rules", {{"cards", countdown::Rules::kCards}, {"tv", countdown::Rules::kTv}},
      [&checking](countdown::Rules rules) { checking.rules = rules; },
      "Under tv, every step must be positive (cards)");
  const auto read_tiles = [&checking](const std::string& typed) {
    checking.tiles = TilesFrom("--tiles", typed);
  };
  app.add_option_function<std::string>("--tiles", read_tiles, "The numbers that were dealt")
      ->type_name("N,N,...")
      ->required();
  AddNumber(app, "--target", checking.target, "The number to reach");
  AddText(app, "ANSWER", checking.answer, "The working, in quotes (standard input)");
}

}  // namespace

std::vector<OptionHelp> CountdownUi::Flags() const {
  return {
      {"level", "From 1, for a child of five, to 10, for a champion"},
      {"rules", "The deck, and which steps are legal"},
      {"format", "Race to answer, declare a number first, or let everyone finish"},
      {"large", "Large numbers under the tv rules (players take turns to ask)"},
      {"difficulty", "The target takes up to 3 tiles, 4, or more"},
      {"solvable_only", "Deal only targets that can be reached"},
      {"operators", "Those that an answer may use"},
      {"least_target", "The smallest target"},
      {"most_target", "The largest target"},
      {"give_results", "Players give each step with its result"},
      {"strict", "In the declare format, no calculator and little time for working"},
      {"seconds", "Time to think"},
      {"working_seconds", "Time to type the working after declaring"},
      {"pick_seconds", "Time to ask for large numbers"},
  };
}

void CountdownUi::AddSpecialFlags(CLI::App& app, v1::RoomConfig& config) const {
  AddPuzzlesFlag(app, "4 5 6 = 26", [&config](std::istream& file) -> Result<> {
    const auto puzzles = countdown::ReadOwnPuzzles(file);
    PARLOUR_TRY(puzzles);
    for (const auto& [tiles, target, operators] : *puzzles) {
      v1::CountdownPuzzle& puzzle = *config.mutable_countdown()->add_puzzles();
      puzzle.mutable_tiles()->Assign(tiles.begin(), tiles.end());
      puzzle.set_target(target);
    }
    return Ok{};
  });
}

void CountdownUi::AddCommands(CommandTable& commands) const {
  AddSolve(commands);
  AddPuzzles(commands);
  AddCheck(commands);
  commands.Add({.name = "sweep",
                .help = "Count the television Countdown puzzles that can be solved",
                .prints_json = true,
                .offline = true},
               [](Options& options, Keyboard&) { return RunSweep(options.json); });
}

bool CountdownUi::AskLevel(Keyboard& keyboard, v1::RoomConfig& config) const {
  Lines levels;
  for (int level = 1; level <= countdown::kLevels; ++level)
    levels.push_back(fmt::format("Level {}: {}", level, countdown::DescribeLevel(level)));
  const auto index = AskChoice(keyboard, "Which level?", levels);
  if (index) config.mutable_countdown()->set_level(static_cast<int>(*index) + 1);
  return index.has_value();
}

bool CountdownUi::AskOptions(Opponents /*opponents*/, Keyboard& keyboard,
                             v1::RoomConfig& config) const {
  enum class Style : std::uint8_t { kCards, kTelevision, kTelevisionRace, kLevel };
  const auto style = AskValue<Style>(
      keyboard, "How would you like to play?",
      {{Style::kCards, "Cards: numbers from 1 to 13, in a race to the target"},
       {Style::kTelevision, "Television: pick large numbers, declare, and then show your working"},
       {Style::kTelevisionRace, "Television numbers, in a race to the target"},
       {Style::kLevel, "At a level, from adding up to champion, in a race"}});
  if (!style) return false;
  if (style == Style::kLevel) return AskLevel(keyboard, config);
  v1::CountdownConfig& game = *config.mutable_countdown();
  if (style != Style::kCards) game.set_rules(v1::COUNTDOWN_RULES_TV);
  if (style == Style::kTelevision) game.set_format(v1::COUNTDOWN_FORMAT_DECLARE);
  const auto difficulty = AskValue<v1::CountdownDifficulty>(
      keyboard, "How hard should the puzzles be?",
      {{v1::COUNTDOWN_DIFFICULTY_EASY, "Easy: three numbers reach the target"},
       {v1::COUNTDOWN_DIFFICULTY_MEDIUM, "Medium: it takes four"},
       {v1::COUNTDOWN_DIFFICULTY_HARD, "Hard: it takes five or six"},
       {v1::COUNTDOWN_DIFFICULTY_ANY, "Whatever is dealt"}});
  if (difficulty) game.set_difficulty(*difficulty);
  return difficulty.has_value();
}

}  // namespace parlour::client
