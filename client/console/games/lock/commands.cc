// The lock game on the command line and in the menu.
#include <fmt/core.h>

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/games/lock/allow.h"
#include "client/console/games/lock/lab/command.h"
#include "client/console/games/lock/ui.h"
#include "client/console/plain/questions.h"
#include "common/games/lock/defaults.h"

namespace parlour::client {
namespace {

constexpr const char* kDistinctHelp = "No digit appears twice";
std::string DigitsHelp() {
  return fmt::format("Length of the combination ({})", lock::kDefaultDigits);
}
std::string SymbolsHelp() {
  return fmt::format("Digits go from 0 to N-1 ({})", lock::kDefaultSymbols);
}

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
  AddNumber(app, "--digits", lab.shape.digits, DigitsHelp());
  AddNumber(app, "--symbols", lab.shape.symbols, SymbolsHelp());
  app.add_flag("--distinct", lab.shape.distinct, kDistinctHelp);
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
      {"digits", DigitsHelp()},
      {"symbols", SymbolsHelp()},
      {"mode", "Who cracks which lock"},
      {"clues", "What a failed attempt reveals"},
      {"distinct", kDistinctHelp},
      {"house", "The house sets every lock"},
      {"host_sets", "You set every lock, with or without a seat"},
      {"keypad_only", "Digits go in one at a time"},
      {"practice", "No clock or score; add locks as you go, and leave them for a partner"},
      {"attempt_limit", fmt::format("Failures that freeze a keypad; 0 for no limit ({} with pegs)",
                                    lock::kDefaultAttemptLimitWithPegs)},
      {"choose_seconds",
       fmt::format("Time to choose a combination ({})", lock::kDefaultChooseSeconds)},
      {"turn_seconds", fmt::format("Time for a turn ({})", lock::kDefaultTurnSeconds)},
      {"crack_seconds", fmt::format("Time to crack the lock ({})", lock::kDefaultCrackSeconds)},
  };
}

void LockUi::ApplyPreset(Preset preset, v1::RoomConfig& config) const {
  v1::LockConfig& game = *config.mutable_lock();
  const bool setter_chosen = game.house() || game.host_sets() || game.mode() == v1::LOCK_MODE_DUEL;
  if (preset == Preset::kClub) {
    if (!setter_chosen && !game.practice() && game.mode() == v1::LOCK_MODE_UNSPECIFIED)
      game.set_mode(v1::LOCK_MODE_DUEL);
    return;
  }
  if (!game.has_digits()) game.set_digits(3);
  if (!game.has_symbols()) game.set_symbols(6);
  if (!setter_chosen) game.set_house(true);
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
