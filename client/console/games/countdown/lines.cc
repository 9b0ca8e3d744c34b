// Countdown's board and results, as lines of text.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "client/console/games/countdown/ui.h"

namespace parlour::client {
namespace {

Lines AnswerRow(const v1::CountdownAnswer& answer) {
  return {answer.has_player() ? answer.player().name() : "The house",
          fmt::format("{} = {}", answer.expression(), answer.value()),
          DescribeDistance(answer.distance())};
}

std::string ProgressOf(const v1::Contestant& one, const RoomState& state) {
  const v1::CountdownView& view = state.room().countdown();
  if (one.answered()) return "has answered";
  if (state.IsMe(one.player()) && view.has_declared()) {
    return fmt::format("declared {}", view.declared());
  }
  if (one.has_declaration()) return fmt::format("declared {}", one.declaration());
  if (one.declared()) return "has declared";
  return view.declaring() ? "has not declared" : "has no answer";
}

}  // namespace

Lines CountdownUi::BoardLines(const RoomState& state) const {
  const v1::CountdownView& view = state.room().countdown();
  if (view.has_picker()) return {fmt::format("{} is picking the numbers.", view.picker().name())};
  if (view.tiles().empty()) return {"No numbers were dealt."};
  std::vector<Lines> rows;
  for (const v1::Contestant& one : view.contestants()) {
    if (state.IsMe(one.player()) && view.has_answer()) {
      rows.push_back(AnswerRow(view.answer()));
    } else {
      rows.push_back({one.player().name(), ProgressOf(one, state), one.passed() ? "passed" : ""});
    }
  }
  Lines lines = {fmt::format("The numbers are {}. The target is {}.", fmt::join(view.tiles(), " "),
                             view.target())};
  Append(lines, Tabulated(rows));
  return lines;
}

Lines CountdownUi::RevealDetails(const v1::RoundResult& result) const {
  const v1::CountdownReveal& reveal = result.countdown();
  std::vector<Lines> rows;
  for (const v1::CountdownAnswer& answer : reveal.answers()) rows.push_back(AnswerRow(answer));
  for (const v1::CountdownAnswer& claim : reveal.unproven()) {
    rows.push_back(
        {claim.player().name(), fmt::format("declared {}", claim.value()), "not proven"});
  }
  Lines lines = Tabulated(rows);
  if (!reveal.best().steps().empty()) lines.emplace_back("The best answer, step by step:");
  for (const std::string& step : reveal.best().steps()) lines.push_back("  " + step);
  return lines;
}

}  // namespace parlour::client
