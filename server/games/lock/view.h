// What a viewer may see of a lock round, during it and after it.
#pragma once

#include "server/games/lock/state.h"

namespace parlour::lock {

// As Game::ViewForAll and Game::ViewFor.
SharedView RoundForAll(const State& state, bool in_play);
Deadline RoundFor(const State& state, const std::string& viewer, const SharedView& shared,
                  const RoundContext& context, bool in_play, std::string& fields);

// The view has the other shared fields, and gets one entry for each lock.
SharedView LocksForAll(std::span<const Lock> locks, const v1::LockView& view);

// Appends the same locks as the field `locks`, with the viewer's own board and keypad in each.
// Unless the viewer `cracks` some lock, they see the tries at those that they set.
void AppendLocksFor(const std::string& viewer, bool cracks, std::span<const Lock> locks,
                    const SharedView& shared, std::string& fields);

// Adds the crackers whose keypads are frozen, once each.
void ShowWaiting(const Lock& lock, v1::LockView& view);

v1::LockReveal Reveal(std::span<const Lock> locks, bool with_guesses);

}  // namespace parlour::lock
