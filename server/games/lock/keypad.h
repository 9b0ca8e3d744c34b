// Decides a cracker's moves at a lock: key presses, tries, whole attempts and batches.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

struct AtLock {
  const Lock& lock;
  const Cracker& cracker;
};

// Refuses a cracker who has opened the lock or is out.
Result<> CheckStillIn(const Cracker& cracker);

Result<Decision> UseKeypad(const State& state, const AtLock& at, const v1::LockMove& move,
                           const RoundContext& context);

// What a lock says to a guess. One that does not fit the lock gets no clue.
v1::LockGuess JudgeGuess(v1::LockClues clues, const Shape& shape, std::span<const int> secret,
                         std::span<const int> digits);

// Refuses a decision that tries a combination which is already on its player's board.
Result<> CheckNotRepeated(const State& state, const Decision& decision);

// A decision with this record, and a response that holds the lock's number and the attempts so far.
Decision Outcome(const AtLock& at, Record record);

}  // namespace parlour::lock
