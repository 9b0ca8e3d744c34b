// The steps of a Countdown round that need no player: dealing, changing phase and ending the round.
#pragma once

#include "common/games/countdown/solver.h"
#include "server/games/countdown/state.h"

namespace parlour::countdown {

Records NextSteps(const State& state, const RoundContext& context, Random& random);
Record Ending(const State& state);

template <typename Message>
void ShowSolution(const Solution& solution, Message& shown) {
  shown.set_value(solution.value);
  shown.set_distance(solution.distance);
  shown.set_tiles_used(solution.tiles_used);
  shown.set_expression(ToString(solution.expression));
  for (const std::string& step : Steps(solution.expression)) shown.add_steps(step);
}

}  // namespace parlour::countdown
