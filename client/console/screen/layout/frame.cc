#include "client/console/screen/layout/frame.h"

#include <algorithm>
#include <array>
#include <string>

#include "client/console/games/catalogue.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/bars.h"
#include "client/console/screen/layout/input_line.h"
#include "client/console/screen/layout/pages.h"
#include "client/console/screen/layout/players.h"
#include "client/console/screen/layout/stage.h"
#include "client/console/session/wording/room_wording.h"

namespace parlour::client::screen {
namespace {

constexpr int kNarrowestStage = 47;  // Six tiles, or three lists.

Block Indented(const Block& block) {
  Block indented;
  for (const Row& row : block) indented.push_back(Row{Gap(1)} + row);
  return indented;
}

Block Stage(const Scene& scene, Space space) {
  const v1::Room& room = scene.state.room();
  if (room.phase() == v1::ROOM_PHASE_LOBBY) return LobbyStage(scene, space);
  if (!scene.state.in_round()) return ResultStage(scene, space);
  return UiOfRound(room).Stage(scene, space);
}

// When a notice or a long prompt takes rows, the log shrinks and the stage keeps its height.
Block StageAndLog(const Scene& scene, Space space, int window_height) {
  const int other_rows = window_height < 14 ? 0 : (window_height * 9 / 32) + 4;
  const bool previews = UiOfRound(scene.state.room()).Info().previews_input;
  const int wanted = window_height - other_rows - (previews ? 1 : 0);
  const Space stage_space = {space.width, std::min(wanted, space.height), space.unicode};
  const Block stage = Stage(scene, stage_space);
  Block rows =
      Filling(Block(std::max(stage_space.height - Height(stage), 0) / 2) + stage, stage_space);
  if (space.height - Height(rows) > 1) rows.push_back(Rule({}, space.width));
  return rows + LatestLog(scene, space.Less(0, Height(rows)));
}

Block Body(const Scene& scene, Space space, int window_height) {
  if (scene.page) return PageRows(*scene.page, scene, space);
  const int side = std::min(space.width - kNarrowestStage - 3, std::max(space.width * 2 / 5, 30));
  if (side < 14 || space.height < 4) {
    return Indented(StageAndLog(scene, space.Less(2, 0), window_height));
  }
  Block players = PlayerList(scene.state, {side, space.height});
  players = players + LobbyQrCode(scene, {side, space.height - Height(players), space.unicode});
  const int list_width = Width(players);
  const bool tight = space.width - list_width - 5 < kNarrowestStage;
  const Block divider(space.height, {{"│", Style::kFaint}});
  const Block main = StageAndLog(scene, space.Less(list_width + (tight ? 3 : 5), 0), window_height);
  return Indented(Beside(std::array{main, divider, players}, tight ? 0 : 1));
}

Block NoticeRows(const Lines& notice, int width) {
  if (notice.empty()) return {};
  const std::string sign = notice.front().starts_with('!') ? "" : "! ";
  Block rows = Wrapped({sign + notice.front(), Style::kWarning}, width, 2);
  for (auto line = notice.begin() + 1; line != notice.end(); ++line) rows.push_back({{*line}});
  return rows;
}

// The notice and the prompt, above the typed line.
Block Messages(const Scene& scene, Space window) {
  const Span words = {PromptFor(scene.state), Style::kStrong};
  Block prompt = Indented(Wrapped(words, window.width - 2));
  if (Width(Row{words}) + 3 <= window.width) {
    prompt = {Rule(words.text.empty() ? Row() : Row{words}, window.width)};
  } else if (window.height < 14) {
    prompt = {{Gap(1), words}};
  }
  Block rows = Indented(NoticeRows(scene.notice, window.width - 2)) + prompt;
  const int most = window.height < 4 ? 0 : std::max(window.height / 4, 1);
  rows.resize(std::min(Height(rows), most));
  return rows;
}

// Everything but the body. A short window drops the key hints first, then the title, then the
// clock.
struct Borders {
  Block top;
  Block messages;
  InputLine input;
  Block bottom;

  int height() const { return Height(top) + Height(messages) + 1 + Height(bottom); }
};

Borders BordersFor(const Scene& scene, Space window) {
  Borders borders{.messages = Messages(scene, window), .input = LayOutInput(scene, window.width)};
  if (window.height >= 7) borders.top = {TitleBar(scene.state, window.width)};
  if (window.height >= 5) borders.top = borders.top + ClockBar(scene, window);
  if (window.height >= 10 && UiOf(scene.state.room().config()).Info().previews_input) {
    borders.bottom = {borders.input.preview};
  }
  if (window.height >= 8) borders.bottom.push_back(KeyBar(scene, window.width));
  return borders;
}

}  // namespace

Frame LayOut(const Scene& scene, Space window) {
  const Borders borders = BordersFor(scene, window);
  const Space body = window.Less(0, borders.height());
  const Block above =
      borders.top + Filling(Body(scene, body, window.height), body) + borders.messages;
  return {.rows = Filling(above + Block{borders.input.typed} + borders.bottom, window),
          .cursor_row = Height(above),
          .cursor_column = std::min(borders.input.cursor_column, window.width - 1)};
}

Space BodySpace(const Scene& scene, Space window) {
  return window.Less(0, BordersFor(scene, window).height());
}

}  // namespace parlour::client::screen
