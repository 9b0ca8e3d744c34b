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

Lines PuzzleDetails(const v1::CountdownReveal& reveal) {
  std::vector<Lines> rows;
  for (const v1::CountdownAnswer& answer : reveal.answers())
    rows.emplace_back(AnswerRow(answer)).push_back(MethodNote(answer, reveal));
  for (const v1::CountdownAnswer& claim : reveal.unproven())
    rows.push_back(
        {claim.player().name(), fmt::format("declared {}", claim.value()), "not proven"});
  Lines lines = Tabulated(rows);
  if (!reveal.best().steps().empty()) lines.emplace_back("The best answer, step by step:");
  for (const std::string& step : reveal.best().steps()) lines.push_back("  " + step);
  if (reveal.other_ways().empty()) return lines;
  lines.push_back(fmt::format("Other ways (for them all: parlour solve --all --target {} {}):",
                              reveal.target(), fmt::join(reveal.tiles(), " ")));
  for (const v1::CountdownSolution& way : reveal.other_ways())
    lines.push_back("  " + way.expression());
  return lines;
}

}  // namespace

std::string MethodNote(const v1::CountdownAnswer& answer, const v1::CountdownReveal& reveal) {
  if (answer.method().empty()) return "";
  if (answer.method() == reveal.best().method()) return "the easiest way";
  const auto first =
      std::ranges::find(reveal.answers(), answer.method(), &v1::CountdownAnswer::method);
  return &*first == &answer ? "" : "the same way as " + first->player().name();
}

std::vector<const v1::CountdownReveal*> PuzzlesPlayed(const v1::CountdownReveal& whole) {
  std::vector<const v1::CountdownReveal*> played;
  if (whole.other_levels().empty() || !whole.players().empty()) played.push_back(&whole);
  for (const v1::CountdownReveal& other : whole.other_levels()) played.push_back(&other);
  return played;
}

Lines CountdownUi::LiveDetails(const v1::Event& event, const RoomState& state) const {
  const v1::CountdownEvent::Answered& answered = event.countdown().answered();
  if (answered.has_answer() && answered.answer().distance() == 0)
    return {"* * * You reached the target! * * *"};
  for (const v1::CountdownReveal* reveal : PuzzlesPlayed(event.round_ended().countdown())) {
    for (const v1::CountdownAnswer& answer : reveal->answers()) {
      if (state.IsMe(answer.player()) && !answer.finish().empty())
        return {fmt::format("From your {}: {}", answer.finish_from(),
                            fmt::join(answer.finish(), "; "))};
    }
  }
  return {};
}

Lines CountdownUi::MissedPuzzleLines(const v1::GetProgressResponse& progress) const {
  Lines lines;
  for (const v1::CountdownPuzzle& missed : progress.missed_puzzles())
    lines.push_back(fmt::format("  {} = {}", fmt::join(missed.tiles(), " "), missed.target()));
  return lines;
}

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
  Lines lines;
  for (const v1::CountdownReveal* reveal : PuzzlesPlayed(result.countdown())) {
    if (!result.countdown().other_levels().empty())
      lines.push_back(
          fmt::format("{} from {}:", reveal->target(), fmt::join(reveal->tiles(), " ")));
    Append(lines, PuzzleDetails(*reveal));
  }
  return lines;
}

}  // namespace parlour::client
