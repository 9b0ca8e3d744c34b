// The interface of a game's bots: pure functions of the view that any client in that seat gets.
#pragma once

#include <cstdint>
#include <optional>

#include "server/games/game.h"

namespace parlour {

struct BotPlan {
  Time delay{};  // How long a person would take over the move.
  v1::SubmitMoveRequest move;
};

// A bot keeps no state, so it can carry on after a restart. Both functions are called only while a
// round is in play and not paused. `me.bot_level()` says how well to play.
struct BotPolicy {
  // A number that identifies the decision before the bot, or nothing if it has no move to make. A
  // plan is kept until the cue or the round changes. It is called often, so it must be fast.
  std::optional<std::int64_t> (*cue)(const v1::Room& view, const v1::Player& me);

  // Called only when there is a cue. The caller fills in the move's room and round.
  BotPlan (*plan)(const v1::Room& view, const v1::Player& me, Random& random);
};

}  // namespace parlour
