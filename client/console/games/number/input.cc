#include "client/console/session/input/game_input.h"

namespace parlour::client {

Result<v1::NumberMove> ReadNumberMove(const TypedLine& line, const v1::Room& room) {
  const v1::NumberTask task = room.number().task();
  v1::NumberMove move;
  if (const auto yes = ReadYesOrNo(line.text)) {
    move.set_in_list(*yes);
    return move;
  }
  if (task == v1::NUMBER_TASK_ANSWER) {
    return Refuse(reason::kSyntax, "Keep your number to yourself, and answer y or n.");
  }
  if (line.IsPass()) {
    move.mutable_pass_turn();
    return move;
  }
  if (!line.HasFigures()) return NotUnderstood();
  const auto number = ReadInt(line.word == "guess" ? line.rest : line.text);
  if (!number) {
    return Refuse(reason::kSyntax, "Type one whole number from 1 to {}.",
                  room.config().number().max());
  }
  if (task == v1::NUMBER_TASK_CHOOSE) {
    move.set_choose(*number);
  } else {
    move.set_guess(*number);
  }
  return move;
}

}  // namespace parlour::client
