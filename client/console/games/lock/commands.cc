// The lock game on the command line and in the menu.

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/commands/game_flags.h"
#include "client/console/games/lock/allow.h"
#include "client/console/games/lock/lab/command.h"
#include "client/console/games/lock/ui.h"
#include "client/console/plain/questions.h"
#include "common/games/lock/combination_list.h"

namespace parlour::client {
namespace {

constexpr const char* kDistinctHelp = "No digit appears twice";
constexpr const char* kDigitsHelp = "Length of the combination";
constexpr const char* kSymbolsHelp = "Digits go from 0 to N-1";

void AddAllow(CommandTable& commands) {
  auto& allowing = commands.NewArguments<AllowArguments>();
  CLI::App& app = commands.Add(
      {.name = "allow", .help = "Allow more attempts at your lock"},
      [&allowing](Options& options, Keyboard&) { return RunAllow(options, allowing); });
  app.add_option("CODE", allowing.code, "The room's four letters")->required();
  AddNumber(app, "--attempts", allowing.attempts, "How many more (the room's limit again)");
  app.add_option("--player", allowing.player, "Whose keypad (everyone who is waiting)")
      ->type_name("NAME")
      ->check(NotEmpty);
  app.add_flag_callback(
         "--refuse", [&allowing] { allowing.attempts = 0; }, "Allow no more")
      ->excludes("--attempts");
}

void AddLab(CommandTable& commands) {
  auto& lab = commands.NewArguments<Experiment>();
  CLI::App& app =
      commands.Add({.name = "lab",
                    .help = "Compare strategies for cracking locks",
                    .prints_json = true,
                    .offline = true},
                   [&lab](Options& options, Keyboard&) { return RunLab(lab, options.json); });
  AddNumber(app, "--digits", lab.shape.digits,
            WithDefault(kDigitsHelp, v1::GAME_LOCK, "lock.digits"));
  AddNumber(app, "--symbols", lab.shape.symbols,
            WithDefault(kSymbolsHelp, v1::GAME_LOCK, "lock.symbols"));
  app.add_flag("--distinct", lab.shape.distinct, kDistinctHelp);
  AddChoice<bool>(
      app, "--clues", {{"pegs", false}, {"each-digit", true}},
      [&lab](bool each_digit) { lab.each_digit = each_digit; },
      "What the strategies that use clues get (pegs)");
  app.add_option("--locks", lab.locks, "Random locks to crack, or every lock once (1000)")
      ->type_name("N|all");
  app.add_option("--strategy", lab.strategies, StrategyNames() + " (sequential,random)")
      ->type_name("A,B")
      ->delimiter(',');
  AddText(app, "--first-guess", lab.first_guess,
          "The first guess of strategies with pegs (their own)")
      ->type_name("DIGITS");
  AddText(app, "--seed", lab.seed, "Repeat the run that printed this seed")->type_name("N");
  app.add_option("--csv", lab.csv, "Write the attempts at each lock")
      ->type_name("FILE")
      ->check(NotEmpty);
  app.add_option("--plot", lab.plot, "Draw the distributions")
      ->type_name("FILE.svg")
      ->check(NotEmpty);
}

}  // namespace

std::vector<OptionHelp> LockUi::Flags() const {
  return {
      {"digits", kDigitsHelp},
      {"symbols", kSymbolsHelp},
      {"mode", "Who cracks which lock"},
      {"clues", "What a failed attempt reveals"},
      {"distinct", kDistinctHelp},
      {"house", "The house sets every lock"},
      {"host_sets", "You set every lock, with or without a seat"},
      {"keypad_only", "Digits go in one at a time"},
      {"practice", "No clock or score; add locks as you go, and leave them for a partner"},
      {"attempt_limit", "Failures that freeze a keypad; 0 for no limit"},
      {"choose_seconds", "Time to choose a combination"},
      {"turn_seconds", "Time for a turn"},
      {"crack_seconds", "Time to crack the lock"},
  };
}

// The lock's size is set too, so that no preset changes it.
void LockUi::AddSpecialFlags(CLI::App& app, v1::RoomConfig& config) const {
  AddPuzzlesFlag(app, "0042", [&config](std::istream& file) -> Result<> {
    v1::LockConfig& options = *config.mutable_lock();
    const lock::Shape shape = lock::ShapeAskedIn(options);
    const auto lines = lock::ListCombinations(file, shape);
    PARLOUR_TRY(lines);
    for (const auto& [line, digits] : *lines) {
      if (!digits) return OnLine(line, digits.error());
      options.add_puzzles()->mutable_digits()->Assign(digits->begin(), digits->end());
    }
    options.set_digits(shape.digits);
    options.set_symbols(shape.symbols);
    options.set_house(true);
    return Ok{};
  });
}

void LockUi::AddCommands(CommandTable& commands) const {
  AddAllow(commands);
  AddLab(commands);
}

bool LockUi::AskOptions(Opponents opponents, Keyboard& keyboard, v1::RoomConfig& config) const {
  if (opponents == Opponents::kAlone) return true;
  Choices<v1::LockMode> modes = {
      {v1::LOCK_MODE_RACE, "Race: one sets a lock, and the rest crack it at once"},
      {v1::LOCK_MODE_DUEL, "Duel: each sets a lock and cracks another's"},
      {v1::LOCK_MODE_TURNS, "Turns: one sets a lock, and the rest share a board"}};
  if (opponents != Opponents::kMore) std::swap(modes[0], modes[1]);
  const auto mode = AskValue(keyboard, "How would you like to play?", modes);
  if (mode) config.mutable_lock()->set_mode(*mode);
  return mode.has_value();
}

}  // namespace parlour::client
