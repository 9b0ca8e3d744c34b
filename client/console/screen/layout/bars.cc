#include "client/console/screen/layout/bars.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/screen/drawing/shapes.h"

namespace parlour::client::screen {
namespace {

using KeyHints = std::vector<HelpEntry>;

std::string MinutesAndSeconds(std::chrono::milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string MatchStanding(const RoomState& state) {
  const v1::Room& room = state.room();
  if (state.practising()) return "Practice";
  if (state.in_match())
    return fmt::format("Round {} of {}", room.match_round(), room.match_rounds());
  return room.phase() == v1::ROOM_PHASE_LOBBY ? "Lobby" : "Match over";
}

KeyHints HostHints(const RoomState& state) {
  const v1::Room& room = state.room();
  if (!state.hosting() || state.practising()) return {};
  if (room.paused()) return {{"resume"}, {"end match"}};
  if (room.config().wait_for_host() && room.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS)
    return {{"next", "round"}, {"end match"}};
  if (state.in_match()) return {{"pause"}, {state.in_round() ? "end" : "next", "round"}};
  return {{"start"},
          {"bot", "add one"},
          {"game", "NAME"},
          {"options"},
          {room.closed_to_newcomers() ? "open room" : "close"}};
}

KeyHints HintsFor(const Scene& scene) {
  const RoomState& state = scene.state;
  if (scene.page) return {{"Esc", "back"}, {"PgUp PgDn", "scroll"}, {"rules"}};
  const GameUi& game = UiOf(state.room().config());
  KeyHints hints = state.in_round() && !state.room().paused() ? game.KeyHints(state) : KeyHints();
  for (const HelpEntry& hint : HostHints(state)) hints.push_back(hint);
  if ((!state.in_round() || state.practising()) && !game.ReviewOffer(state).empty())
    hints.push_back({"review"});
  hints.insert(hints.end(), {{"say", "TEXT"}, {"rules"}, {"PgUp", "log"}, {"who"}});
  return hints;
}

Row HintRow(const HelpEntry& hint) {
  return {Gap(1),
          {hint.typed, Style::kAccent},
          {hint.effect.empty() ? "" : " " + hint.effect, Style::kFaint},
          Gap(1)};
}

}  // namespace

Row TitleBar(const RoomState& state, int width) {
  const v1::Room& room = state.room();
  const Row code = {{fmt::format(" {} ", room.code()), Style::kLitCard}};
  const Row standing = {{fmt::format(" {}{} ", state.seated() || width < 60 ? "" : "Watching · ",
                                     MatchStanding(state)),
                         Style::kCard}};
  const Row game = {{" " + UiOf(room.config()).Summary(room.config()), Style::kCard}};
  return code + Spread(game, standing, width - Width(code), Style::kCard);
}

Block ClockBar(const Scene& scene, Space window) {
  constexpr std::chrono::seconds kHurry{10};
  const auto left = scene.state.TimeLeft();
  if (scene.state.room().paused()) {
    const std::string words =
        left ? "PAUSED · the clock stands still at " + MinutesAndSeconds(*left) : "PAUSED";
    // A large room needs the rows for its list of players.
    const bool tall = window.height >= (scene.state.room().seats_size() > 24 ? 28 : 24);
    return Card({{{words}}}, window.width, tall ? 3 : 1, Style::kBanner);
  }
  if (!left) return Block(1);
  const bool hurry = *left <= kHurry && scene.state.in_round();
  const Row time = {
      Gap(1),
      {fmt::format(" {} ", MinutesAndSeconds(*left)), hurry ? Style::kBanner : Style::kStrong}};
  const double part = std::chrono::duration<double>(*left) /
                      std::max(scene.clock_start, std::chrono::milliseconds(1));
  const Style style = scene.state.in_round() ? Style::kGood : Style::kAccent;
  return {Row{Gap(1)} + Bar(part, window.width - Width(time) - 1, hurry ? Style::kBad : style) +
          time};
}

Row KeyBar(const Scene& scene, int width) {
  const Row always = HintRow({"help"}) + HintRow({scene.state.practising() ? "quit" : "leave"});
  Row row;
  for (const HelpEntry& hint : HintsFor(scene)) {
    const Row longer = row + HintRow(hint);
    if (Width(longer) + Width(always) > width) break;
    row = longer;
  }
  return Spread(row, always, width);
}

}  // namespace parlour::client::screen
