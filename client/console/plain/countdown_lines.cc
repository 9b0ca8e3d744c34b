#include <fmt/core.h>
#include <fmt/format.h>

#include <vector>

#include "client/console/plain/game_lines.h"

namespace parlour::client {
namespace {

Lines AnswerRow(const v1::CountdownAnswer& answer) {
  return {answer.has_player() ? answer.player().name() : "The house",
          fmt::format("{} = {}", answer.expression(), answer.value()),
          answer.distance() == 0 ? "exact" : fmt::format("{} away", answer.distance())};
}

}  // namespace

Lines CountdownBoard(const RoomState& state) {
  const v1::CountdownView& view = state.room().countdown();
  std::vector<Lines> rows;
  for (const v1::Contestant& one : view.contestants()) {
    if (state.IsMe(one.player()) && view.has_answer()) {
      rows.push_back(AnswerRow(view.answer()));
    } else {
      rows.push_back({one.player().name(), one.answered() ? "has answered" : "has no answer",
                      one.passed() ? "passed" : ""});
    }
  }
  Lines lines = {fmt::format("The numbers are {}. The target is {}.", fmt::join(view.tiles(), " "),
                             view.target())};
  Append(lines, Tabulated(rows));
  return lines;
}

Lines CountdownRevealLines(const v1::CountdownReveal& reveal) {
  std::vector<Lines> rows;
  for (const v1::CountdownAnswer& answer : reveal.answers()) rows.push_back(AnswerRow(answer));
  return Tabulated(rows);
}

}  // namespace parlour::client
