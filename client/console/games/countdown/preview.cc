#include "client/console/games/countdown/preview.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <variant>

#include "client/console/games/countdown/ui.h"
#include "client/console/session/input/room_input.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

using screen::Span;
using screen::Style;

bool IsAnswer(std::string_view line, const v1::Room& room) {
  if (room.countdown().task() != v1::COUNTDOWN_TASK_ANSWER) return false;
  const auto intent = ReadIntent(line, room);
  const auto* request = intent ? std::get_if<Request>(&*intent) : nullptr;
  const auto* move = std::get_if<v1::SubmitMoveRequest>(request);
  return move != nullptr && move->countdown().has_answer();
}

// Drops any operators after the last number or closing bracket.
std::string WithoutLooseEnd(std::string_view text) {
  return std::string(text.substr(0, text.find_last_of("0123456789)]}") + 1));
}

std::string WithBracketsClosed(const std::string& text) {
  const auto open = std::ranges::count(text, '(') - std::ranges::count(text, ')');
  return text + screen::Repeated(")", static_cast<int>(open));
}

screen::Row ValueRow(const Working& working, const v1::CountdownView& view) {
  if (!working.value) return {};
  if (!working.whole) return {{fmt::format("   = {} so far", *working.value), Style::kFaint}};
  const Span value = {fmt::format("   = {}  ", *working.value), Style::kStrong};
  if (view.has_declared()) {
    return {value, *working.value == view.declared()
                       ? Span{"✓ as you declared: press Enter", Style::kGood}
                       : Span{fmt::format("you declared {}", view.declared())}};
  }
  const auto distance = std::abs(*working.value - view.target());
  return {value, distance == 0 ? Span{"✓ exact: press Enter", Style::kGood}
                               : Span{DescribeDistance(distance)}};
}

}  // namespace

Working PreviewWorking(std::string_view line, const RoomState& state) {
  constexpr int kMostDropped = 8;  // Numbers at the end. It bounds the work for each key.
  const v1::Room& room = state.room();
  if (!IsAnswer(line, room)) return {};
  const auto read = [&](std::string_view text) { return ReadAnswerIn(room, text); };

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
    working.tiles_used = TilesOf(answer->expression);
  }
  return working;
}

screen::LinePreview CountdownUi::Preview(std::string_view line, const RoomState& state) const {
  if (state.room().config().countdown().give_results()) return {};
  const Working working = PreviewWorking(line, state);
  if (!working.fault) return {.value = ValueRow(working, state.room().countdown())};
  return {.fault = working.fault->refusal.message,
          .fault_begin = working.fault->begin,
          .fault_end = working.fault->end};
}

}  // namespace parlour::client
