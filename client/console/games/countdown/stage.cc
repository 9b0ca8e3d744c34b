// Draws a Countdown round on the full screen.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/console/games/countdown/preview.h"
#include "client/console/games/countdown/ui.h"
#include "client/console/screen/drawing/shapes.h"

namespace parlour::client::screen {
namespace {

constexpr int kTileCount = 6;

// A tile that the working has used is only an outline.
Block Tile(const std::string& number, bool used, Space size) {
  const Block face = LargeType({number}, size.Less(2, size.width < 13 ? size.height : 2));
  if (!used) return Card(face, size.width, size.height, Style::kCard);
  if (size.height < 3) return Card({{{"(" + number + ")"}}}, size.width, 1, Style::kFaint);
  return Boxed(Card(face, size.width - 2, size.height - 2, Style::kFaint), Style::kFaint);
}

Space TileSize(Space space) {
  const int widest = ((space.width + 1) / kTileCount) - 1;
  if (space.height >= 18 && widest >= 13 && space.unicode) return {13, 5};
  return {widest >= 7 ? 7 : 5, space.height >= 7 ? 3 : 1, space.unicode};
}

Block Tiles(const Scene& scene, Space space) {
  const v1::CountdownView& view = scene.state.room().countdown();
  auto used = PreviewWorking(scene.editor.text(), scene.state).tiles_used;
  const Space size = TileSize(space);
  std::vector<Block> tiles;
  for (const int tile : view.tiles()) {
    const auto use = std::ranges::find(used, tile);
    tiles.push_back(Tile(std::to_string(tile), use != used.end(), size));
    if (use != used.end()) used.erase(use);
  }
  if (tiles.empty()) tiles.resize(kTileCount, Tile("?", true, size));
  const Block listed =
      Wrapped({fmt::format("{}", fmt::join(view.tiles(), " ")), Style::kStrong}, space.width);
  return Centred(FirstThatFits(space, {Beside(tiles, 1), listed}), space.width);
}

Span OwnStanding(const RoomState& state) {
  const v1::CountdownView& view = state.room().countdown();
  if (view.has_picker()) {
    return {state.IsMe(view.picker()) ? "The large numbers are 25, 50, 75 and 100."
                                      : view.picker().name() + " is picking the numbers."};
  }
  if (view.has_answer() && view.answer().distance() == 0)
    return {"* * * You reached the target! * * *", Style::kGood};
  if (view.has_answer()) {
    return {fmt::format("Your answer: {} = {}, {}", view.answer().expression(),
                        view.answer().value(), DescribeDistance(view.answer().distance())),
            Style::kGood};
  }
  if (view.has_declared()) return {fmt::format("You declared {}.", view.declared()), Style::kGood};
  const auto done = std::ranges::count_if(
      view.contestants(), view.declaring() ? &v1::Contestant::declared : &v1::Contestant::answered);
  if (view.contestants_size() < 2)
    return {fmt::format("Make {} · use no tile twice", view.target()), Style::kFaint};
  return {fmt::format("Make {} · {} of {} {} {}", view.target(), done, view.contestants_size(),
                      done == 1 ? "has" : "have", view.declaring() ? "declared" : "answered"),
          Style::kFaint};
}

Block CountdownStage(const Scene& scene, Space space) {
  const v1::CountdownView& view = scene.state.room().countdown();
  const std::string target = view.tiles().empty() ? "???" : std::to_string(view.target());
  const Block tiles = Tiles(scene, space);
  Block standing = Caption(OwnStanding(scene.state), space.width);
  if (view.repeat())
    standing = standing + Caption({"You missed this one before.", Style::kAccent}, space.width);
  if (!view.hint().empty())
    standing = standing + Caption({"Hint: " + view.hint(), Style::kAccent}, space.width);
  if (view.working_size() > (view.has_answer() ? 1 : 0))
    standing = standing +
               Caption({fmt::format("So far: {}", fmt::join(view.working(), "; ")), Style::kFaint},
                       space.width);
  const Block gap(1);
  const Block below = gap + tiles + gap + standing;
  const Space rest = space.Less(0, Height(below) + (space.height >= 13 ? 1 : 0));
  const Block large =
      LargeType({target, view.tiles().empty() ? Style::kFaint : Style::kWarning}, rest);
  if (Height(large) > 1) {
    return FirstThatFits(
        space, {gap + Centred(large, space.width) + below, Centred(large, space.width) + below});
  }
  const Block small = Caption({"Target " + target, Style::kWarning}, space.width);
  return FirstThatFits(space, {small + below, small + tiles + standing});
}

}  // namespace
}  // namespace parlour::client::screen

namespace parlour::client {

screen::Block CountdownUi::Stage(const screen::Scene& scene, screen::Space space) const {
  return screen::CountdownStage(scene, space);
}

}  // namespace parlour::client
