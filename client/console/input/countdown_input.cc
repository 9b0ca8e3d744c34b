#include "client/console/input/game_input.h"

namespace parlour::client {

Result<v1::CountdownMove> ReadCountdownMove(const TypedLine& line) {
  v1::CountdownMove move;
  if (line.IsPass()) {
    move.mutable_pass();
  } else if (line.HasFigures()) {
    move.set_answer(line.text);  // Not folded, which would turn the power in 5² into 52.
  } else {
    return NotUnderstood();
  }
  return move;
}

}  // namespace parlour::client
