// Puzzles and solutions as the API has them.
#pragma once

#include "common/games/countdown/method.h"
#include "common/games/countdown/solver.h"
#include "parlour/v1/countdown.pb.h"

namespace parlour::countdown {

// From any message that has `tiles` and `target`.
template <typename Message>
Puzzle PuzzleIn(const Message& message, Operators operators = Operators::kAll) {
  return {{message.tiles().begin(), message.tiles().end()}, message.target(), operators};
}

template <typename Message>
void ShowPuzzle(const Puzzle& puzzle, Message& shown) {
  shown.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
  shown.set_target(puzzle.target);
}

template <typename Message>
void ShowSolution(const Solution& solution, Message& shown) {
  shown.set_value(solution.value);
  shown.set_distance(solution.distance);
  shown.set_tiles_used(solution.tiles_used);
  shown.set_expression(ToString(solution.expression));
  for (const std::string& step : Steps(solution.expression)) shown.add_steps(step);
  shown.set_method(MethodOf(solution.expression).text);
  shown.set_cost(solution.cost);
}

}  // namespace parlour::countdown
