// The options and presets of the lock game.
#include "common/games/lock/combination.h"
#include "common/options/tables.h"

namespace parlour::options {

Table LockTable() {
  constexpr Condition kPractice{"lock.practice"};
  constexpr Condition kDuel{"lock.mode", v1::LOCK_MODE_DUEL};
  constexpr lock::Shape kUsual;
  return {.rules =
              {
                  NotInTournaments("lock.practice"),
                  {.option = "lock.mode",
                   .usual = v1::LOCK_MODE_RACE,
                   .when = kPractice,
                   .effect = kOnlyDefault},
                  {"lock.mode", v1::LOCK_MODE_RACE},
                  {"lock.clues", v1::LOCK_CLUES_PEGS},
                  NotWith("lock.house", kDuel),
                  NotInTournaments("lock.host_sets"),
                  NotWith("lock.host_sets", {"lock.house"}),
                  NotWith("lock.host_sets", kPractice),
                  NotWith("lock.host_sets", kDuel),
                  {"lock.symbols", kUsual.symbols, 2, lock::kMostSymbols},
                  {"lock.digits",
                   kUsual.digits,
                   1,
                   lock::kMostDigits,
                   "lock.symbols",
                   {"lock.distinct"}},
                  {"lock.digits", kUsual.digits, 1, lock::kMostDigits},
                  {"lock.attempt_limit", 0, 0, lock::kMostAttempts, {}, kPractice},
                  {"lock.attempt_limit",
                   0,
                   0,
                   lock::kMostAttempts,
                   {},
                   {"lock.clues", v1::LOCK_CLUES_NONE}},
                  {"lock.attempt_limit", 12, 0, lock::kMostAttempts},
                  {"lock.choose_seconds", 60, 1, kLongestWaitSeconds},
                  {"lock.turn_seconds", 60, 1, kLongestWaitSeconds},
                  {"lock.crack_seconds", 300, 1, kLongestWaitSeconds},
                  Always("clocks", 0, kPractice),
              },
          .presets = {
              MakePreset("club", "lock { mode: LOCK_MODE_DUEL }"),
              MakePreset("classic", "lock {}"),
              MakePreset("family",
                         "hints: true lock { digits: 3 symbols: 6 clues: LOCK_CLUES_EACH_DIGIT }"),
              MakePreset("class", "rounds: 3 lock { digits: 3 symbols: 6 house: true }"),
          }};
}

}  // namespace parlour::options
