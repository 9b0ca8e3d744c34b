// How the server plays for a bot: pure functions of the bot's own view, as any client has it.
#pragma once

#include <cstdint>
#include <optional>

#include "server/games/game.h"

namespace parlour {

struct BotPlan {
  Time delay{};  // How long a person would take over the move.
  v1::SubmitMoveRequest move;
};

// A bot remembers nothing, so it plays on after a restart. Both functions are called only while a
// round is in play and not paused. `me.bot_level()` says how well to play.
struct BotMind {
  // Absent while the bot has nothing to do. Within a round, a plan stands for as long as the cue
  // stays the same, and is dropped when it changes. It is called often, so it must be cheap.
  std::optional<std::int64_t> (*cue)(const v1::Room& view, const v1::Player& me);

  // Called only when there is a cue. The host fills in the move's room and round.
  BotPlan (*plan)(const v1::Room& view, const v1::Player& me, Random& random);
};

}  // namespace parlour
