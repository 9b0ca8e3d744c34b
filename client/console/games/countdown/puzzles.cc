#include "client/console/games/countdown/puzzles.h"

#include <fmt/ranges.h>

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/json_line.h"
#include "common/games/countdown/levels.h"

namespace parlour::client {
namespace {

struct PuzzlesArguments {
  int level = 0;
  int count = countdown::kUsualCount;
  std::optional<std::string> seed;
};

Exit RunPuzzles(const PuzzlesArguments& asked, const Options& options, Keyboard& /*keyboard*/) {
  constexpr int kMostPrinted = 10'000;
  const auto seed = asked.seed ? ParseInteger(*asked.seed) : std::nullopt;
  if (asked.seed && !seed)
    return PrintError(fmt::format("--seed: \"{}\" is not a usable number", Excerpt(*asked.seed)),
                      Exit::kWrongUsage);
  Random random = seed ? Random(*seed) : Random::FromEntropy();
  const auto puzzles = countdown::DealLevelList(asked.level, asked.count, kMostPrinted, random);
  if (!puzzles) return PrintError(puzzles.error().message, Exit::kWrongUsage);
  for (const countdown::Puzzle& puzzle : *puzzles) {
    options.json ? PrintJson({{"tiles", puzzle.tiles}, {"target", puzzle.target}})
                 : PrintText(fmt::format("{} = {}\n", fmt::join(puzzle.tiles, " "), puzzle.target));
  }
  return Exit::kDone;
}

}  // namespace

void AddPuzzles(CommandTable& commands) {
  auto& asked = commands.NewArguments<PuzzlesArguments>();
  CLI::App& app = commands.Add({.name = "puzzles",
                                .help = "Print Countdown puzzles of one level",
                                .prints_json = true,
                                .offline = true},
                               std::bind_front(RunPuzzles, std::cref(asked)));
  AddNumber(app, "--level", asked.level, "From 1, for a child of five, to 10, for a champion");
  app.get_option("--level")->required();
  AddNumber(app, "--count", asked.count, fmt::format("How many ({})", asked.count));
  AddText(app, "--seed", asked.seed, "Print the same puzzles every time")->type_name("N");
}

}  // namespace parlour::client
