// The layout and the line editor, without a terminal.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "client/console/games/countdown/preview.h"
#include "client/console/screen/layout/frame.h"
#include "client/console/screen/typing/keys.h"

namespace parlour::client::screen {
namespace {

constexpr const char* kCountdownRound = R"(
    phase: ROOM_PHASE_ROUND time_left_ms: 9000 config { countdown { rules: COUNTDOWN_RULES_TV } }
    countdown { task: COUNTDOWN_TASK_ANSWER tiles: [100, 75, 3, 6, 8, 8] target: 952 })";

// The viewer has the last seat.
RoomState RoomOf(int players, const std::string& text) {
  v1::Room room;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &room));
  room.set_code("BCDF");
  v1::Player player;
  for (int seat = 1; seat <= players; ++seat) {
    player.set_id(std::to_string(seat));
    player.set_name(fmt::format("Pupil {:02}", seat));
    *room.add_seats()->mutable_player() = player;
  }
  return {player, room};
}

std::string Shown(const RoomState& state, Space window) {
  std::string text;
  for (const Row& row : LayOut({.state = state}, window).rows) {
    for (const Span& span : row) text += span.text;
    text += '\n';
  }
  return text;
}

TEST(ScreenLayout, EveryStageExactlyFillsAWindowOfAnySize) {
  const std::vector<std::string> rooms = {
      "phase: ROOM_PHASE_LOBBY",
      kCountdownRound,
      fmt::format("paused: true {}", kCountdownRound),
      R"(phase: ROOM_PHASE_ROUND config { lock { digits: 12 symbols: 100 } } lock { locks {
         commitment: "c" digits: 12 symbols: 100 crackers { player { id: "9" } attempts: 1 }
         board { digits: [99, 98, 97, 96, 95, 94, 93, 92, 91, 90, 89, 88] exact: 2 } } })",
      R"(phase: ROOM_PHASE_ROUND lock { locks { commitment: "c" crackers { player { id: "1" } } } })",
      R"(phase: ROOM_PHASE_ROUND number { list_count: 9 lists { numbers: [1, 255] } lists {} })",
      R"(phase: ROOM_PHASE_ROUND config { number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000000 } }
         number { commitment: "c" low: 7 high: 1000000 guessers { player { id: "9" } } board {} })",
      R"(phase: ROOM_PHASE_BETWEEN_ROUNDS round_result { number { number: 7 guesses { value: 7 } } })",
      R"(phase: ROOM_PHASE_MATCH_OVER match_result { winners { name: "小明" } scores { points: 9 } })"};
  for (const std::string& room : rooms) {
    const RoomState state = RoomOf(9, room);
    EXPECT_THAT(Shown(state, {80, 24}), testing::Not(testing::HasSubstr("Showing this game")));
    Scene scene{.state = state, .log = {{{"小明: 你好"}}}, .notice = {"No 99.", "  99", "  ^^"}};
    scene.editor.Paste("99 + 你好你好你好", "");
    for (const int width : {1, 2, 5, 20, 47, 64, 80, 200}) {
      for (const int height : {1, 2, 4, 5, 7, 8, 10, 14, 24, 60}) {
        const Frame frame = LayOut(scene, {width, height});
        SCOPED_TRACE(fmt::format("{} by {}: {}", width, height, room));
        ASSERT_EQ(Height(frame.rows), height);
        for (const Row& row : frame.rows) ASSERT_EQ(Width(row), width);
        ASSERT_LT(frame.cursor_row, height);
        ASSERT_LT(frame.cursor_column, width);
      }
    }
  }
}

TEST(ScreenLayout, ThirtyPlayersFitAnOrdinaryWindow) {
  const std::string text = Shown(RoomOf(30, kCountdownRound), {80, 24});
  for (int seat = 1; seat <= 30; ++seat) {
    EXPECT_THAT(text, testing::HasSubstr(fmt::format("Pupil {:02}", seat)));
  }
}

TEST(ScreenLayout, ABotInACrowdKeepsItsLevelAndNumber) {
  const RoomState state = RoomOf(20, fmt::format("{} {}", kCountdownRound, R"(seats { player {
      id: "b" name: "Normal bot 12" bot_level: BOT_LEVEL_NORMAL } })"));
  EXPECT_THAT(Shown(state, {80, 24}), testing::HasSubstr("Norm 12*"));
}

TEST(ScreenLayout, ALongLastAnswerNeverSqueezesOutTheWinnersName) {
  const RoomState state = RoomOf(2, R"(phase: ROOM_PHASE_MATCH_OVER
      match_result { scores { player { id: "1" name: "Bartholomew" } points: 27 } }
      round_result { countdown { tiles: [1] answers { player { id: "1" } distance: 2
          expression: "((100 + 6) × 3 × 75 - 50) ÷ 25 + 1 - 1 + 1 - 1" } } })");
  EXPECT_THAT(Shown(state, {80, 24}),
              testing::ContainsRegex(R"(1\. Bartholomew +27 +2 .*100 \+ 6)"));
}

TEST(ScreenLayout, ACrowdIsCountedButTheViewerIsAlwaysListed) {
  const RoomState state = RoomOf(64, kCountdownRound);
  EXPECT_THAT(Shown(state, {80, 24}), testing::ContainsRegex("Pupil 64.*and [0-9]+ more"));
  EXPECT_THAT(Shown(state, {160, 45}), testing::Not(testing::HasSubstr("more")));
}

TEST(ScreenPreview, RightWorkingIsNeverFaultedWhileItIsBeingTyped) {
  const RoomState state = RoomOf(1, kCountdownRound);
  for (const std::string line :
       {"(100 + 3) * (75 - 6) + 8", "100 + 3 = 103; 75 x 8 = 600; 600 - 103"}) {
    for (std::size_t typed = 1; typed <= line.size(); ++typed) {
      EXPECT_FALSE(PreviewWorking(line.substr(0, typed), state).fault) << line.substr(0, typed);
    }
  }
}

TEST(ScreenPreview, PartOfAWrongNumberIsNoTile) {
  const Working working = PreviewWorking("75 + 33 + 8", RoomOf(1, kCountdownRound));
  EXPECT_TRUE(working.fault);
  EXPECT_THAT(working.tiles_used, testing::ElementsAre(75));
}

TEST(ScreenKeys, HistoryKeepsTheLineThatWasBeingTyped) {
  LineEditor editor;
  editor.Remember("first");
  editor.Remember("second");
  editor.Paste("draft", "");
  for (int press = 0; press < 3; ++press) editor.Press({Key::Kind::kUp});
  EXPECT_EQ(editor.text(), "first");
  for (int press = 0; press < 3; ++press) editor.Press({Key::Kind::kDown});
  EXPECT_EQ(editor.text(), "draft");
}

}  // namespace
}  // namespace parlour::client::screen
