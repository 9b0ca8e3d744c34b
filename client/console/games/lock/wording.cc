// The lock game's rules, help and prompts.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "client/console/games/lock/ui.h"
#include "common/games/lock/combination.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

std::string DescribeShape(const v1::LockConfig& config) {
  return fmt::format("{} from 0 to {}",
                     Counted(config.digits(), config.distinct() ? "different digit" : "digit"),
                     config.symbols() - 1);
}

std::string ExampleCombination(const v1::LockConfig& config) {
  lock::Digits digits;
  const int first = config.symbols() > 10 ? 9 : 0;
  for (int place = 0; place < config.digits(); ++place) {
    digits.push_back((first + place) % config.symbols());
  }
  return lock::FormatDigits(digits);
}

std::string LockModeRule(const v1::LockConfig& config) {
  if (config.practice()) {
    return "This is a practice room, with no clock and no score. Anyone may add a lock, and tries "
           "go to the latest. If you quit, your seat is kept and your lock waits for a partner.";
  }
  const v1::LockMode mode = config.mode();
  if (mode == v1::LOCK_MODE_TURNS) {
    return "One player, or the house, sets the lock. The others take turns to try it, and all see "
           "every try. Whoever opens it scores 10.";
  }
  return fmt::format(
      "{} Opening a lock scores 20, less 1 for each miss, and the fewest attempts adds 5.",
      mode == v1::LOCK_MODE_DUEL
          ? "Each player sets a lock and cracks the next player's, all at once."
          : "One player, or the house, sets the lock. The others all crack it at once, and see "
            "only how many tries the rest have made.");
}

// The viewer's entry among the crackers, if they have one.
const v1::Cracker* OwnCracker(const RoomState& state) {
  for (const v1::Lock& lock : state.room().lock().locks()) {
    for (const v1::Cracker& cracker : lock.crackers()) {
      if (state.IsMe(cracker.player())) return &cracker;
    }
  }
  return nullptr;
}

std::string CrackPrompt(const v1::LockConfig& config, const v1::Cracker& cracker) {
  std::string attempt = fmt::format("Attempt {}", cracker.attempts() + 1);
  if (cracker.has_attempts_left()) {
    attempt += fmt::format(" of {}", cracker.attempts() + cracker.attempts_left());
  }
  if (!config.keypad_only()) return fmt::format("{}: type {}.", attempt, DescribeShape(config));
  return fmt::format("{}: type {}{}, one a line, then try.", attempt,
                     cracker.attempts() > 0 ? "clear, then " : "", DescribeShape(config));
}

std::string AllowPrompt(const RoomState& state) {
  std::vector<std::string> names;
  for (const v1::Player& player : state.room().lock().waiting()) {
    names.push_back(state.IsMe(player) ? "yourself" : player.name());
  }
  return fmt::format("Allow {} more attempts{}? Type allow or refuse.", fmt::join(names, ", "),
                     state.practising() ? "" : ", for no points");
}

std::string PracticePrompt(const RoomState& state) {
  constexpr const char* kAddOne = "Type new for a lock from the house, or set for your own.";
  const v1::LockView& view = state.room().lock();
  if (!state.seated()) return "";
  if (view.locks().empty()) return kAddOne;
  const v1::Lock& latest = *view.locks().rbegin();
  v1::LockConfig config = state.room().config().lock();
  config.set_digits(latest.digits());
  config.set_symbols(latest.symbols());
  v1::Cracker own;
  if (config.attempt_limit() > 0) own.set_attempts_left(config.attempt_limit());
  for (const v1::Cracker& cracker : latest.crackers()) {
    if (state.IsMe(cracker.player())) own = cracker;
  }
  if (own.state() == v1::CRACKER_STATE_FROZEN) return "Waiting to be allowed more attempts.";
  if (view.task() != v1::LOCK_TASK_CRACK) return kAddOne;
  if (state.IsMe(latest.setter()) && own.attempts() == 0) {
    return fmt::format("Lock {} is yours. Stay, or type quit and it waits for a partner.",
                       latest.number());
  }
  return fmt::format("Lock {}. {}", latest.number(), CrackPrompt(config, own));
}

}  // namespace

std::string LockUi::Summary(const v1::RoomConfig& room) const {
  const v1::LockConfig& config = room.lock();
  std::string summary = config.practice() ? "Lock practice" : "Lock";
  if (config.mode() == v1::LOCK_MODE_DUEL) summary += " duel";
  if (config.mode() == v1::LOCK_MODE_TURNS) summary += " in turns";
  summary += ", " + DescribeShape(config);
  if (config.clues() == v1::LOCK_CLUES_NONE) summary += ", no clues";
  if (config.clues() == v1::LOCK_CLUES_EACH_DIGIT) summary += ", a clue on each";
  if (config.keypad_only()) summary += ", keypad only";
  return summary;
}

Lines LockUi::RuleParagraphs(const v1::RoomConfig& room) const {
  const v1::LockConfig& config = room.lock();
  std::vector<std::string> rules = {
      fmt::format("The lock has a secret combination of {}.{}", DescribeShape(config),
                  config.distinct() ? "" : " A digit may appear more than once."),
      LockModeRule(config),
      config.clues() == v1::LOCK_CLUES_NONE
          ? "There are no clues: the lock opens or stays shut."
          : "Each try tells you how many digits are exact (the right digit in the right place), "
            "and how many more are misplaced (the right digit in the wrong place). If the secret "
            "is 1234, then 1122 has 1 exact and 1 misplaced."};
  if (config.clues() == v1::LOCK_CLUES_EACH_DIGIT) {
    rules.back() =
        "Each digit that you try is exact (in the right place), misplaced (it belongs in another) "
        "or absent. If the secret is 135 and you try 345, the 3 is misplaced, the 4 is absent and "
        "the 5 is exact.";
  }
  if (config.attempt_limit() > 0) {
    rules.push_back(fmt::format(
        "After {} your keypad freezes. The setter may allow more, but they score nothing.",
        Counted(config.attempt_limit(), "failed attempt")));
  }
  return rules;
}

std::vector<HelpEntry> LockUi::MoveHelp(const v1::RoomConfig& room) const {
  const bool keypad_only = room.lock().keypad_only();
  const bool practice = room.lock().practice();
  std::vector<HelpEntry> moves;
  if (practice) {
    moves = {{"new", "add a lock that the house sets"},
             {"set", "add a lock of your own, hidden as you type"},
             {"quit", "quit, but keep your seat and your locks"}};
    if (!keypad_only) moves.push_back({ExampleCombination(room.lock()), "try the latest lock"});
  } else {
    moves = {{ExampleCombination(room.lock()),
              keypad_only ? "set this combination" : "try this combination, or set it"},
             {"give up", "stop cracking this lock"}};
  }
  moves.insert(moves.end(),
               {{"enter DIGIT", "press one key of the keypad"},
                {"try", "try the digits on the keypad"},
                {"clear", "empty the keypad"},
                {"allow [NAME] [COUNT]", "give a frozen keypad more attempts"},
                {"refuse [NAME]", "give it none"},
                {"alert PHONE|TOPIC|off", "get a message when your lock opens or freezes"}});
  if (room.hints() && !practice) moves.push_back({"hint", "have a digit ruled out, for 2 points"});
  if (room.lock().clues() != v1::LOCK_CLUES_NONE) {
    moves.push_back({"review", "see how many codes each of your tries left possible"});
  }
  return moves;
}

std::string LockUi::Prompt(const RoomState& state) const {
  const v1::LockConfig& config = state.room().config().lock();
  const v1::LockView& view = state.room().lock();
  if (view.task() == v1::LOCK_TASK_CHOOSE || !state.secret_command().empty()) {
    return fmt::format("Choose your secret (hidden as you type): {}.", DescribeShape(config));
  }
  if (!view.waiting().empty()) return AllowPrompt(state);
  if (config.practice()) return PracticePrompt(state);
  const v1::Cracker* cracker = OwnCracker(state);
  if (cracker == nullptr) return "";
  if (view.task() == v1::LOCK_TASK_CRACK) return CrackPrompt(config, *cracker);
  if (cracker->state() == v1::CRACKER_STATE_FROZEN) return "Waiting to be allowed more attempts.";
  return cracker->state() == v1::CRACKER_STATE_CRACKING ? "" : "Waiting for the others to finish.";
}

std::vector<HelpEntry> LockUi::KeyHints(const RoomState& state) const {
  const v1::Room& room = state.room();
  std::vector<HelpEntry> hints;
  if (!room.lock().waiting().empty()) hints = {{"allow"}, {"refuse"}};
  if (state.practising() && state.seated()) hints.insert(hints.end(), {{"new"}, {"set"}});
  if (room.lock().task() == v1::LOCK_TASK_CRACK) {
    if (room.config().lock().keypad_only()) hints.insert(hints.end(), {{"try"}, {"clear"}});
    if (!state.practising()) hints.push_back({"give up"});
    if (!state.practising() && room.config().hints()) hints.push_back({"hint"});
  }
  return hints;
}

}  // namespace parlour::client
