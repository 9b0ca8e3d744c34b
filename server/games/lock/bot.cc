#include "server/games/lock/bot.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/games/lock/codes.h"
#include "common/games/lock/consistent_guess.h"
#include "server/games/bot_timing.h"

namespace parlour::lock {
namespace {

struct CrackingSkill {
  int overlooks_percent;  // The chance of ignoring each clue except the latest.
  int repeats_percent;    // The chance of repeating its last try at a lock without clues.
  Time thinking_time;
  Time time_per_key;
};

constexpr ByLevel<CrackingSkill> kCrackingSkill{.easy = {50, 35, Time(11'000), Time(900)},
                                                .normal = {22, 15, Time(8'000), Time(700)},
                                                .hard = {0, 0, Time(6'000), Time(500)}};

constexpr Time kTimeToSet{4'000};
constexpr Time kTimeToReply{1'500};

// A bot gives up after this many tries on its board, so that a round without a clock ends.
constexpr int kMostBotTries = 100;

// The decision key for cracking is the number of tries on the board.
constexpr std::int64_t kCueToSet = -1;
constexpr std::int64_t kCueToAllow = -2;
constexpr std::int64_t kCueToGiveUp = -3;

Shape ShapeIn(const v1::Room& view) {
  const auto& options = view.config().lock();
  return {options.digits(), options.symbols(), options.distinct()};
}

bool SharesBoard(const v1::Room& view) {
  return view.config().lock().mode() == v1::LOCK_MODE_TURNS;
}

const v1::Lock& OwnLock(const v1::Room& view) {
  return view.lock().locks(view.lock().own_lock() - 1);
}

const v1::Cracker* CrackerIn(const v1::Room& view, const v1::Player& player) {
  for (const v1::Lock& lock : view.lock().locks()) {
    for (const v1::Cracker& cracker : lock.crackers()) {
      if (cracker.player().id() == player.id()) return &cracker;
    }
  }
  return nullptr;
}

// A frozen bot gives up by itself, so only people need an answer.
const v1::Player* WaitingPerson(const v1::Room& view) {
  const auto& waiting = view.lock().waiting();
  const auto found = std::ranges::find(waiting, v1::BOT_LEVEL_UNSPECIFIED, &v1::Player::bot_level);
  return found == waiting.end() ? nullptr : &*found;
}

int TriesOnBoard(const v1::Room& view, const v1::Player& me) {
  int tries = 0;
  for (const v1::Cracker& cracker : OwnLock(view).crackers()) {
    if (SharesBoard(view) || cracker.player().id() == me.id()) tries += cracker.attempts();
  }
  return tries;
}

Digits DigitsOf(const v1::LockGuess& guess) {
  return {guess.digits().begin(), guess.digits().end()};
}

std::vector<Digits> TriedAt(const v1::Lock& lock) {
  std::vector<Digits> tried;
  for (const v1::LockGuess& guess : lock.board()) tried.push_back(DigitsOf(guess));
  return tried;
}

Digits GuessFromPegs(const v1::Room& view, const v1::Player& me, Random& bot_rng) {
  const v1::Lock& lock = OwnLock(view);
  std::vector<Clue> clues;
  for (int index = 0; index < lock.board_size(); ++index) {
    const v1::LockGuess& guess = lock.board(index);
    const bool overlooked =
        index + 1 < lock.board_size() && Chance(kCrackingSkill.Of(me).overlooks_percent, bot_rng);
    if (guess.has_exact() && !overlooked) {
      clues.push_back(ClueIn(guess));
    }
  }
  return FindConsistentGuess(ShapeIn(view), clues, TriedAt(lock), bot_rng);
}

// Counting up from the bot's last try covers every code, though the board shows only recent tries.
Digits GuessBlind(const v1::Room& view, const v1::Player& me, Random& bot_rng) {
  const Shape shape = ShapeIn(view);
  Digits digits = RandomCombination(shape, bot_rng);
  for (const v1::LockGuess& guess : OwnLock(view).board()) {
    if (guess.player().id() == me.id()) digits = DigitsOf(guess);
  }
  if (Chance(kCrackingSkill.Of(me).repeats_percent, bot_rng)) return digits;
  // The secret has not been tried, so this loop ends.
  const std::vector<Digits> tried = TriedAt(OwnLock(view));
  while (std::ranges::find(tried, digits) != tried.end()) {
    if (!NextCombination(shape, digits)) digits = LowestCombination(shape);
  }
  return digits;
}

// Sets `move` to the next key press for `guess`. Returns the moves left in this try, including it.
int PressKey(const Digits& guess, const v1::Lock& lock, v1::LockMove& move) {
  const auto [wanted, typed] = std::ranges::mismatch(guess, lock.keypad());
  if (typed != lock.keypad().end()) {
    move.mutable_clear();
    return static_cast<int>(guess.size()) + 2;
  }
  if (wanted == guess.end()) {
    move.mutable_try_open();
  } else {
    move.set_enter(*wanted);
  }
  return static_cast<int>(guess.end() - wanted) + 1;
}

Time Crack(const v1::Room& view, const v1::Player& me, v1::LockMove& move, Random& random) {
  const int tries = TriesOnBoard(view, me);
  // On a shared board the time left may be that of the turn, which is no reason to give up.
  if (tries >= kMostBotTries || (TimeIsNearlyUp(view) && !SharesBoard(view))) {
    move.mutable_give_up();
    return MoveDelay(kTimeToReply, view, 1, random);
  }
  const v1::Lock& lock = OwnLock(view);
  const CrackingSkill& skill = kCrackingSkill.Of(me);
  const bool pegs = view.config().lock().clues() != v1::LOCK_CLUES_NONE;
  // Seeding with the commitment stops a setter from predicting the guesses before choosing.
  Random bot_rng = BotRng(view, me, fmt::format("{} {}", lock.commitment(), tries));
  const Digits guess = pegs ? GuessFromPegs(view, me, bot_rng) : GuessBlind(view, me, bot_rng);
  const Time thinking = pegs && tries > 0 ? skill.thinking_time : Time();

  if (view.config().lock().keypad_only()) {
    const int moves = PressKey(guess, lock, move);
    const bool begins = lock.keypad().empty();
    return MoveDelay(skill.time_per_key + (begins ? thinking : Time()), view, moves + 1, random);
  }
  move.mutable_attempt()->mutable_digits()->Assign(guess.begin(), guess.end());
  return MoveDelay(thinking + (skill.time_per_key * (lock.digits() + 1)), view, 3, random);
}

// Extra attempts score nothing, so a bot allows them, but only once because others are waiting.
void DecideAllow(const v1::Room& view, const v1::Player& person, v1::LockMove::Allow& allow) {
  const int limit = view.config().lock().attempt_limit();
  allow.set_player(person.id());
  allow.set_attempts(CrackerIn(view, person)->attempts() <= limit ? limit : 0);
}

}  // namespace

std::optional<std::int64_t> BotDecisionKey(const v1::Room& view, const v1::Player& me) {
  if (view.lock().task() == v1::LOCK_TASK_CHOOSE) return kCueToSet;
  if (WaitingPerson(view) != nullptr) return kCueToAllow;
  if (view.lock().task() == v1::LOCK_TASK_CRACK) return TriesOnBoard(view, me);
  const v1::Cracker* own = CrackerIn(view, me);
  if (own != nullptr && own->state() == v1::CRACKER_STATE_FROZEN) return kCueToGiveUp;
  return std::nullopt;
}

BotPlan PlanBot(const v1::Room& view, const v1::Player& me, Random& random) {
  BotPlan plan;
  v1::LockMove& move = *plan.move.mutable_lock();
  const auto decision_key = BotDecisionKey(view, me);
  if (decision_key == kCueToSet) {
    const Digits secret = RandomCombination(ShapeIn(view), random);
    move.mutable_choose()->mutable_digits()->Assign(secret.begin(), secret.end());
    plan.delay = MoveDelay(kTimeToSet, view, 1, random);
  } else if (decision_key == kCueToAllow) {
    DecideAllow(view, *WaitingPerson(view), *move.mutable_allow());
    plan.delay = MoveDelay(kTimeToReply, view, view.lock().waiting_size(), random);
  } else if (decision_key == kCueToGiveUp) {
    move.mutable_give_up();
    plan.delay = MoveDelay(kTimeToReply, view, 1, random);
  } else {
    plan.delay = Crack(view, me, move, random);
  }
  return plan;
}

}  // namespace parlour::lock
