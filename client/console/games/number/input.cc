// Reads typed lines as moves of the number game.
#include "client/console/games/number/ui.h"
#include "common/text/text.h"

namespace parlour::client {

Result<> NumberUi::ReadMove(const TypedLine& line, const v1::Room& room,
                            v1::SubmitMoveRequest& request) const {
  const v1::NumberTask task = room.number().task();
  v1::NumberMove& move = *request.mutable_number();
  if (const auto yes = ReadYesOrNo(line.text)) {
    move.set_in_list(*yes);
    return Ok{};
  }
  if (line.folded == "undo") {
    move.mutable_undo();
    return Ok{};
  }
  if (task == v1::NUMBER_TASK_ANSWER) {
    return Refuse(reason::kSyntax, "Keep your number to yourself, and answer y or n.");
  }
  if (line.IsPass()) {
    move.mutable_pass_turn();
    return Ok{};
  }
  if (!line.HasDigits()) return NotUnderstood();
  const auto number = ReadInt(line.word == "guess" ? line.rest : line.text);
  if (!number) {
    return Refuse(reason::kSyntax, "Type one whole number from 1 to {most}.",
                  "most"_a = room.config().number().max());
  }
  if (task == v1::NUMBER_TASK_CHOOSE) {
    move.set_choose(*number);
  } else {
    move.set_guess(*number);
  }
  return Ok{};
}

}  // namespace parlour::client
