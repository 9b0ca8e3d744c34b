#include "client/screen/typing/preview.h"

#include <algorithm>
#include <string>
#include <variant>

#include "client/console/input/room_input.h"
#include "client/console/input/typed_line.h"
#include "client/screen/drawing/block.h"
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

std::string WithBracketsClosed(const std::string& text) {
  const auto open = std::ranges::count(text, '(') - std::ranges::count(text, ')');
  return text + Repeated(")", static_cast<int>(open));
}

}  // namespace

Working PreviewWorking(std::string_view line, const RoomState& state) {
  constexpr int kMostUnread = 24;  // Characters at the end. It bounds the work for each key.
  const v1::Room& room = state.room();
  if (!IsAnswer(line, room)) return {};
  const bool tv = room.config().countdown().rules() == v1::COUNTDOWN_RULES_TV;
  const std::vector<int> tiles(room.countdown().tiles().begin(), room.countdown().tiles().end());
  const auto read = [&](std::string_view text) {
    return countdown::ReadAnswer(text, tiles, tv ? countdown::Rules::kTv : countdown::Rules::kCards);
  };

  auto answer = read(line);
  Working working{.whole = static_cast<bool>(answer)};
  std::string part(line);
  if (!answer) {
    // A fault at the very end may be half a number, and an open bracket may yet be closed.
    const auto closed = read(WithBracketsClosed(part));
    if (!closed && closed.error().end < CountCharacters(line) &&
        closed.error().begin < closed.error().end) {
      working.fault = closed.error();
    }
  }
  for (int unread = 0; !answer && !part.empty() && unread < kMostUnread; ++unread) {
    answer = read(WithBracketsClosed(part));
    part.pop_back();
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
