// Draws a round of the number game on the full screen.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "client/console/games/number/ui.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/progress.h"
#include "common/games/number/magic_lists.h"
#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

Span ListAnswer(const v1::MagicList& list) {
  if (!list.has_answer()) return {"?", Style::kWarning};
  return list.answer() ? Span{"✓ yes", Style::kGood} : Span{"✗ no", Style::kBad};
}

// A list in a box. With `airy`, the numbers stand further apart.
Block ListBox(const v1::MagicList& list, int place, bool airy) {
  const number::List numbers(list.numbers().begin(), list.numbers().end());
  const bool faded = list.has_answer() && !list.answer();
  const Style style = list.has_answer() ? Style::kPlain : Style::kCard;
  const std::size_t across = numbers.size() <= 16 ? 4 : 8;
  const int figures = (numbers.empty() || numbers.back() < 100 ? 3 : 4) + (airy ? 2 : 0);
  Block grid;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if (at % across == 0) grid.resize(grid.size() + (airy && at > 0 ? 2 : 1));
    grid.back().push_back(
        {fmt::format("{:>{}}", numbers[at], figures), faded ? Style::kFaint : style});
  }
  const int width = (static_cast<int>(across) * figures) + (airy ? 3 : 1);
  for (Row& row : grid) row = Fitted(row, width, style);
  return Boxed(grid, list.has_answer() ? Style::kFaint : Style::kAccent,
               {{fmt::format(" {} ", place), Style::kStrong}, ListAnswer(list), Gap(1)});
}

// Every list in rows, with empty boxes for those to come.
Block AllLists(const v1::NumberView& view, bool airy, int width) {
  std::vector<Block> boxes;
  for (const v1::MagicList& list : view.lists()) {
    boxes.push_back(ListBox(list, static_cast<int>(boxes.size()) + 1, airy));
  }
  const Block blank(Height(boxes.front()) - 2, {Gap(Width(boxes.front()) - 2)});
  while (std::ssize(boxes) < std::min<int>(view.list_count(), number::kMostLists)) {
    boxes.push_back(
        Boxed(blank, Style::kFaint, {{fmt::format(" {} ", boxes.size() + 1), Style::kFaint}}));
  }
  const std::size_t most = std::max((width + 1) / (Width(boxes.front()) + 1), 1);
  const std::size_t shelves = (boxes.size() + most - 1) / most;
  const std::size_t across = (boxes.size() + shelves - 1) / shelves;
  Block all;
  for (std::size_t at = 0; at < boxes.size(); at += across) {
    all =
        all + Centred(Beside(std::span(boxes).subspan(at, std::min(across, boxes.size() - at)), 1),
                      width);
  }
  return all;
}

// For when the earlier lists cannot all be shown. The trick needs only their first numbers.
Block AnswersSoFar(const v1::NumberView& view, Space space) {
  std::vector<std::vector<Row>> rows;
  for (const v1::MagicList& list : view.lists()) {
    const std::span first(list.numbers().data(), std::min(list.numbers_size(), 3));
    rows.push_back({{{std::to_string(rows.size() + 1), Style::kStrong}},
                    {ListAnswer(list)},
                    {{fmt::format("{} …", fmt::join(first, " ")), Style::kFaint}}});
  }
  return Table(rows, space.width);
}

Block ListsStage(const RoomState& state, Space space) {
  const v1::NumberView& view = state.room().number();
  std::string words =
      fmt::format("{} a number from 1 to {}",
                  state.IsMe(view.thinker()) ? "Think of" : view.thinker().name() + " has",
                  state.room().config().number().max());
  if (!view.board().empty()) words = fmt::format("Your sealed guess is {}", view.board(0).value());
  for (const v1::NumberGuess& guess : view.watched())
    words += fmt::format(" · {} guesses {}", guess.player().name(), guess.value());
  Block heading = Caption({words, Style::kStrong}, space.width);
  if (view.lists().empty()) return heading;

  const v1::MagicList& latest = *view.lists().rbegin();
  const Block box = ListBox(latest, view.lists_size(), false);
  const Block bare =
      Block{{{fmt::format("List {} of {} ", view.lists_size(), view.list_count()), Style::kStrong},
             ListAnswer(latest)}} +
      Wrapped({fmt::format("{}", fmt::join(latest.numbers(), " "))}, space.width);
  const Block all = AllLists(view, false, space.width);
  const Block summed = Centred(Beside(std::vector{box, AnswersSoFar(view, space)}, 3), space.width);
  const Block gap(1);
  return FirstThatFits(space, {heading + gap + AllLists(view, true, space.width),
                               heading + gap + all, heading + all, all, heading + gap + summed,
                               summed, Centred(box, space.width), heading + bare, bare});
}

Block NumberLine(const v1::NumberView& view, int max, int width) {
  const std::string last = fmt::format(" {}", max);
  const int length = std::min(width, 72) - DisplayWidth(last) - 2;
  if (length < 1 || max < 1) return {};
  const auto at = [&](int number) {
    return static_cast<int>(1.0 * std::clamp(number, 0, max) * length / max);
  };
  const int begin = std::min(at(view.low() - 1), length - 1);
  const int end = std::max(at(view.high()), begin + 1);
  return {Centred(Row{{"1 " + Repeated("─", begin), Style::kFaint},
                      {Repeated("█", end - begin), Style::kAccent},
                      {Repeated("─", length - end) + last, Style::kFaint}},
                  width)};
}

Block Hints(const v1::NumberView& view, Space space) {
  constexpr int kHintWidth = 16;
  const int room = std::max((space.width + 3) / (kHintWidth + 3), 1) * std::max(space.height, 0);
  Block rows;
  for (int at = std::max(view.board_size() - room, 0); at < view.board_size(); ++at) {
    const v1::NumberGuess& guess = view.board(at);
    Span hint = {"✓ found", Style::kGood};
    if (guess.hint() == v1::NUMBER_HINT_HIGHER) hint = {"▲ higher", Style::kWarning};
    if (guess.hint() == v1::NUMBER_HINT_LOWER) hint = {"▼ lower", Style::kAccent};
    rows.push_back(
        Fitted({{fmt::format("{:>7} ", guess.value()), Style::kStrong}, hint}, kHintWidth));
  }
  return Filling(Centred(InColumns(rows, space), space.width), space);
}

// Each guesser's latest guesses, for the thinker.
Block WatchedGuesses(const v1::NumberView& view, Space space) {
  std::vector<std::vector<Row>> rows;
  for (const v1::NumberGuess& guess : view.watched()) {
    if (rows.empty() || rows.back().front().front().text != guess.player().name())
      rows.push_back({{{guess.player().name()}}, {}});
    rows.back().back().push_back(
        {fmt::format("{} ", guess.value()),
         guess.hint() == v1::NUMBER_HINT_CORRECT ? Style::kGood : Style::kStrong});
  }
  return Abridged(Table(rows, space.width), std::max(space.height, 1));
}

Block HigherLowerStage(const RoomState& state, Space space) {
  const v1::NumberView& view = state.room().number();
  const int max = state.room().config().number().max();
  const std::string thinker = view.has_thinker() ? view.thinker().name() : "The house";
  const auto framed = [&](const std::string& heading, const Span& large, const Block& under) {
    const Block top = Caption({heading, Style::kStrong}, space.width);
    const Block gap(space.height >= 12 ? 1 : 0);
    const Space rest = space.Less(0, Height(top) + Height(under) + (2 * Height(gap)));
    return top + gap + Centred(LargeType(large, rest), space.width) + gap + under;
  };
  const Span unknown = {"?", Style::kAccent};
  if (view.task() == v1::NUMBER_TASK_CHOOSE) {
    return framed(fmt::format("Choose a number from 1 to {}", max), unknown,
                  Caption({"Nobody sees what you type.", Style::kFaint}, space.width));
  }
  if (view.commitment().empty()) return framed(thinker + " is choosing a number…", unknown, {});
  if (std::ranges::none_of(view.guessers(),
                           [&](const auto& one) { return state.IsMe(one.player()); })) {
    return framed(fmt::format("{} a number from 1 to {}",
                              state.IsMe(view.thinker()) ? "You have" : thinker + " has", max),
                  unknown,
                  Centred(view.watched().empty() ? ProgressChart(state, space.Less(0, 4))
                                                 : WatchedGuesses(view, space.Less(0, 4)),
                          space.width));
  }
  const std::string range = view.low() == view.high()
                                ? std::to_string(view.low())
                                : fmt::format("{} - {}", view.low(), view.high());
  const Space hints = {space.width, std::clamp((space.height - 4) / 3, 1, 7)};
  return framed(
      thinker + "'s number is", {range, Style::kAccent},
      NumberLine(view, max, space.width) + Block(space.height >= 14 ? 1 : 0) + Hints(view, hints));
}

Block NumberStage(const Scene& scene, Space space) {
  const bool lists = scene.state.room().config().number().mode() != v1::NUMBER_MODE_HIGHER_LOWER;
  return lists ? ListsStage(scene.state, space) : HigherLowerStage(scene.state, space);
}

}  // namespace
}  // namespace parlour::client::screen

namespace parlour::client {

screen::Block NumberUi::Stage(const screen::Scene& scene, screen::Space space) const {
  return screen::NumberStage(scene, space);
}

}  // namespace parlour::client
