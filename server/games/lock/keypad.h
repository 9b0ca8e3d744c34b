// What a cracker can do at a lock: press keys, try, attempt, or send a batch.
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
                           const Table& table);

// A move's record, with the answer that every move at a lock starts from.
Decision Outcome(const AtLock& at, Record record);

}  // namespace parlour::lock
