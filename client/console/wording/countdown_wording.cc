#include <fmt/core.h>
#include <fmt/format.h>

#include <string>
#include <vector>

#include "client/console/wording/game_wording.h"

namespace parlour::client {
namespace {

std::string CountdownSummary(const v1::RoomConfig& room) {
  if (room.has_clocks() && !room.clocks()) return "Countdown, no clock";
  return fmt::format("Countdown, {} s a round", room.countdown().seconds());
}

std::vector<std::string> CountdownRules(const v1::RoomConfig& /*room*/) {
  return {
      "Six numbers and a target are dealt. Get as close as you can with + - * / and brackets. Use "
      "each number at most once, in any order. Every division must be exact.",
      "With 3 7 6 6 11 2 and the target 68, you could type: 6 * 11 + 2",
      "Answers stay sealed, and you may improve yours. The round ends at the first exact answer, "
      "when everyone has passed, or when the time is up.",
      "Only the closest score: 10 points for the target, 7 for within 5, and 5 for within 10."};
}

std::vector<HelpEntry> CountdownMoves(const v1::RoomConfig& /*room*/) {
  return {{"6 * 11 + 2", "give or improve your answer"},
          {"6 x 11 = 66; 66 + 2", "the same, in steps"},
          {"pass", "stop trying; an answer that you gave still counts"}};
}

std::string CountdownPrompt(const RoomState& state) {
  const v1::CountdownView& view = state.room().countdown();
  if (view.task() != v1::COUNTDOWN_TASK_ANSWER) return "";
  if (!view.has_answer()) return "Type your working with + - * / and brackets, or pass.";
  return fmt::format("Your best is {}. Get closer to {} from {}, or pass.", view.answer().value(),
                     view.target(), fmt::join(view.tiles(), " "));
}

}  // namespace

const GameWording kCountdownWording{CountdownSummary, CountdownRules, CountdownMoves,
                                    CountdownPrompt};

}  // namespace parlour::client
