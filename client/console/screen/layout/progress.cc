#include "client/console/screen/layout/progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/screen/drawing/shapes.h"

namespace parlour::client::screen {

ProgressById ProgressOfAll(const RoomState& state) {
  return state.in_round() ? UiOfRound(state.room()).Progress(state.room()) : ProgressById();
}

Block ProgressChart(const RoomState& state, Space space) {
  constexpr int kLongestBar = 12;
  const ProgressById all = ProgressOfAll(state);
  std::vector<std::vector<Row>> rows;
  int finished = 0;
  for (const v1::Seat& seat : state.room().seats()) {
    const auto found = all.find(seat.player().id());
    if (found == all.end()) continue;
    const auto& [mark, tries] = found->second;
    if (!tries) continue;
    const int length = std::clamp(*tries, 0, kLongestBar);
    finished += mark.sign.style == Style::kGood ? 1 : 0;
    rows.push_back({{{seat.player().name()}},
                    {{Repeated("■", length), Style::kAccent},
                     {Repeated("·", kLongestBar - length), Style::kFaint}},
                    {{fmt::format("{:>2}", *tries), Style::kStrong}},
                    Fitted({mark.sign, {" " + mark.word, mark.sign.style}}, 8)});
  }
  const Block table = Table(rows, space.width);
  const int across = std::max((space.width + 3) / (Width(table) + 3), 1);
  if (Height(table) <= across * space.height) return InColumns(table, space);
  const int width = std::min(space.width, 40);
  return Caption({fmt::format("{} of {} have got it", finished, rows.size()), Style::kStrong},
                 width) +
         Block{
             Bar(finished / std::max(static_cast<double>(rows.size()), 1.0), width, Style::kGood)};
}

}  // namespace parlour::client::screen
