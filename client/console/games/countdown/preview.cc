#include "client/console/games/countdown/preview.h"

#include <algorithm>
#include <string>
#include <variant>

#include "client/console/screen/drawing/block.h"
#include "client/console/session/input/room_input.h"
#include "client/console/session/input/typed_line.h"
#include "common/base/text.h"

namespace parlour::client::screen {
namespace {

bool IsAnswer(std::string_view line, const v1::Room& room) {
  if (room.countdown().task() != v1::COUNTDOWN_TASK_ANSWER) return false;
  const auto intent = ReadIntent(line, room);
  const auto* request = intent ? std::get_if<Request>(&*intent) : nullptr;
  const auto* move = std::get_if<v1::SubmitMoveRequest>(request);
  return move != nullptr && move->countdown().has_answer();
}

void CollectTiles(const countdown::Expression& expression, std::vector<std::int64_t>& tiles) {
  if (expression.is_number()) {
    tiles.push_back(expression.number());
    return;
  }
  CollectTiles(expression.left(), tiles);
  CollectTiles(expression.right(), tiles);
}

// Drops the signs after the last number or closing bracket, which wait for what comes next.
std::string WithoutLooseEnd(std::string_view text) {
  return std::string(text.substr(0, text.find_last_of("0123456789)]}") + 1));
}

std::string WithBracketsClosed(const std::string& text) {
  const auto open = std::ranges::count(text, '(') - std::ranges::count(text, ')');
  return text + Repeated(")", static_cast<int>(open));
}

}  // namespace

Working PreviewWorking(std::string_view line, const RoomState& state) {
  constexpr int kMostDropped = 8;  // Numbers at the end. It bounds the work for each key.
  const v1::Room& room = state.room();
  if (!IsAnswer(line, room)) return {};
  const bool tv = room.config().countdown().rules() == v1::COUNTDOWN_RULES_TV;
  const std::vector<int> tiles(room.countdown().tiles().begin(), room.countdown().tiles().end());
  const auto read = [&](std::string_view text) {
    return countdown::ReadAnswer(text, tiles,
                                 tv ? countdown::Rules::kTv : countdown::Rules::kCards);
  };

  auto answer = read(line);
  Working working{.whole = static_cast<bool>(answer)};
  std::string part = WithoutLooseEnd(line);
  if (!answer) answer = read(WithBracketsClosed(part));
  // A fault at the very end may be half a number, or half a step.
  if (!answer && answer.error().begin < answer.error().end &&
      answer.error().end < CountCharacters(line) && answer.error().end <= CountCharacters(part)) {
    working.fault = answer.error();
  }
  for (int dropped = 0; !answer && !part.empty() && dropped < kMostDropped; ++dropped) {
    part.pop_back();
    part = WithoutLooseEnd(part.substr(0, part.find_last_not_of("0123456789") + 1));
    answer = read(WithBracketsClosed(part));
  }
  if (answer) {
    working.value = answer->value;
    CollectTiles(answer->expression, working.tiles_used);
  }
  return working;
}

bool IsChat(std::string_view line) {
  const std::string word = TypedLine(line).word;
  return word == "say" || word == "chat";
}

bool IsSecret(std::string_view line, const RoomState& state) {
  const TypedLine typed(line);
  if (!typed.HasFigures() || IsChat(line)) return false;
  return AwaitsSecret(state) || (state.room().config().has_lock() && typed.word.starts_with("set"));
}

}  // namespace parlour::client::screen
