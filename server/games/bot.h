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
  // A key that identifies the decision which the bot has to make, or nothing if it has no move. A
  // planned move is kept until this key or the round changes. It is called often, so it must be
  // fast.
  std::optional<std::int64_t> (*decision_key)(const v1::Room& view, const v1::Player& me);

  // Called only when there is a decision to make. The caller fills in the move's room and round.
  BotPlan (*plan)(const v1::Room& view, const v1::Player& me, Random& random);
};

}  // namespace parlour
