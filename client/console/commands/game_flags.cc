// The games and their options.
#include <string>

#include "client/console/commands/flags.h"
#include "client/console/commands/flags/commands.h"

namespace parlour::client {
namespace {

// A game's command, with the flags that all games have.
CLI::App& AddGame(CLI::App& command, const std::string& name, const std::string& help,
                  v1::RoomConfig& room) {
  CLI::App& app = *command.add_subcommand(name, help);
  AddNumber(
      app, "--rounds", [&room](int n) { room.set_rounds(n); },
      "Rounds in a match (depends on the game)");
  AddNumber(app, "--seats", [&room](int n) { room.set_seats(n); }, "Most players (64)");
  AddNumber(
      app, "--pause-seconds", [&room](int n) { room.set_pause_seconds(n); },
      "Pause between rounds (5)");
  app.add_flag_callback(
      "--no-clocks", [&room] { room.set_clocks(false); }, "Play without deadlines");
  return app;
}

void AddLock(CLI::App& command, v1::RoomConfig& room) {
  CLI::App& app = AddGame(command, "lock", "Crack a secret combination", room);
  const auto lock = [&room] { return room.mutable_lock(); };
  app.callback(lock);
  AddNumber(
      app, "--digits", [=](int n) { lock()->set_digits(n); }, "Length of the combination (4)");
  AddNumber(
      app, "--symbols", [=](int n) { lock()->set_symbols(n); }, "Digits go from 0 to N-1 (10)");
  AddChoice<v1::LockMode>(
      app, "--mode",
      {{"race", v1::LOCK_MODE_RACE}, {"duel", v1::LOCK_MODE_DUEL}, {"turns", v1::LOCK_MODE_TURNS}},
      [=](v1::LockMode mode) { lock()->set_mode(mode); }, "Who cracks which lock (race)");
  AddChoice<v1::LockClues>(
      app, "--clues", {{"pegs", v1::LOCK_CLUES_PEGS}, {"none", v1::LOCK_CLUES_NONE}},
      [=](v1::LockClues clues) { lock()->set_clues(clues); }, "What a failed attempt tells (pegs)");
  app.add_flag_callback("--distinct", [=] { lock()->set_distinct(true); }, "No digit stands twice");
  app.add_flag_callback("--house", [=] { lock()->set_house(true); }, "The house sets every lock");
  app.add_flag_callback(
      "--keypad-only", [=] { lock()->set_keypad_only(true); }, "Digits go in one at a time");
  app.add_flag_callback(
      "--practice", [=] { lock()->set_practice(true); },
      "No clock or score; add locks as you go, and leave them for a partner");
  AddNumber(
      app, "--attempt-limit", [=](int n) { lock()->set_attempt_limit(n); },
      "Failures that freeze a keypad; 0 for no limit (12 with pegs)");
  AddNumber(
      app, "--choose-seconds", [=](int n) { lock()->set_choose_seconds(n); },
      "Time to choose a combination (60)");
  AddNumber(
      app, "--turn-seconds", [=](int n) { lock()->set_turn_seconds(n); }, "Time for a turn (60)");
  AddNumber(
      app, "--crack-seconds", [=](int n) { lock()->set_crack_seconds(n); },
      "Time to crack the lock (300)");
}

void AddNumberGame(CLI::App& command, v1::RoomConfig& room) {
  CLI::App& app = AddGame(command, "number", "Find a secret number", room);
  const auto game = [&room] { return room.mutable_number(); };
  app.callback(game);
  AddChoice<v1::NumberMode>(
      app, "--mode",
      {{"lists", v1::NUMBER_MODE_LISTS}, {"higher-lower", v1::NUMBER_MODE_HIGHER_LOWER}},
      [=](v1::NumberMode mode) { game()->set_mode(mode); }, "How the number is found (lists)");
  AddNumber(
      app, "--max", [=](int n) { game()->set_max(n); },
      "The largest number (31 with lists, else 100)");
  AddNumber(
      app, "--lies", [=](int n) { game()->set_lies(n); },
      "With lists, how many lies the thinker may tell: 0 or 1 (0)");
  app.add_flag_callback(
      "--house", [=] { game()->set_house(true); },
      "In higher-lower, the house thinks of every number");
  AddNumber(
      app, "--choose-seconds", [=](int n) { game()->set_choose_seconds(n); },
      "Time to choose the number or answer a list (60)");
  AddNumber(
      app, "--guess-seconds", [=](int n) { game()->set_guess_seconds(n); },
      "Time to guess between lists (5)");
  AddNumber(
      app, "--find-seconds", [=](int n) { game()->set_find_seconds(n); },
      "Time to find the number (20 after the lists, else 300)");
}

void AddCountdown(CLI::App& command, v1::RoomConfig& room) {
  CLI::App& app = AddGame(command, "countdown", "Reach a target with six numbers", room);
  const auto game = [&room] { return room.mutable_countdown(); };
  app.callback(game);
  AddChoice<v1::CountdownRules>(
      app, "--rules", {{"cards", v1::COUNTDOWN_RULES_CARDS}, {"tv", v1::COUNTDOWN_RULES_TV}},
      [=](v1::CountdownRules rules) { game()->set_rules(rules); },
      "The deck, and which steps are legal (cards)");
  AddChoice<v1::CountdownFormat>(
      app, "--format",
      {{"race", v1::COUNTDOWN_FORMAT_RACE}, {"declare", v1::COUNTDOWN_FORMAT_DECLARE}},
      [=](v1::CountdownFormat format) { game()->set_format(format); },
      "Race to answer, or declare a number first (race)");
  AddNumber(
      app, "--large", [=](int n) { game()->set_large(n); },
      "Large numbers under the tv rules (players take turns to ask)");
  AddChoice<v1::CountdownDifficulty>(
      app, "--difficulty",
      {{"any", v1::COUNTDOWN_DIFFICULTY_ANY},
       {"easy", v1::COUNTDOWN_DIFFICULTY_EASY},
       {"medium", v1::COUNTDOWN_DIFFICULTY_MEDIUM},
       {"hard", v1::COUNTDOWN_DIFFICULTY_HARD}},
      [=](v1::CountdownDifficulty difficulty) { game()->set_difficulty(difficulty); },
      "The target takes up to 3 tiles, 4, or more (any)");
  app.add_flag_callback(
      "--solvable-only", [=] { game()->set_solvable_only(true); },
      "Deal only targets that can be reached");
  AddNumber(
      app, "--seconds", [=](int n) { game()->set_seconds(n); },
      "Time to think (60 in a race, else 30)");
  AddNumber(
      app, "--working-seconds", [=](int n) { game()->set_working_seconds(n); },
      "Time to type the working after declaring (45)");
  AddNumber(
      app, "--pick-seconds", [=](int n) { game()->set_pick_seconds(n); },
      "Time to ask for large numbers (60)");
}

}  // namespace

void AddGames(CLI::App& command, v1::RoomConfig& config) {
  AddLock(command, config);
  AddNumberGame(command, config);
  AddCountdown(command, config);
}

}  // namespace parlour::client
