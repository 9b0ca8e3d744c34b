#include "client/console/games/catalogue.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "client/console/games/countdown/ui.h"
#include "client/console/games/lock/ui.h"
#include "client/console/games/number/ui.h"

namespace parlour::client {
namespace {

class UnknownGameUi final : public GameUi {
 public:
  GameInfo Info() const override { return {.game = v1::GAME_UNSPECIFIED, .title = "Another game"}; }
  std::string Summary(const v1::RoomConfig& /*config*/) const override {
    return "A game for a newer parlour";
  }
  Lines RuleParagraphs(const v1::RoomConfig& /*config*/) const override { return {}; }
  std::vector<HelpEntry> MoveHelp(const v1::RoomConfig& /*config*/) const override { return {}; }
  std::string Prompt(const RoomState& /*state*/) const override { return ""; }
  Result<> ReadMove(const TypedLine& /*line*/, const v1::Room& /*room*/,
                    v1::SubmitMoveRequest& /*request*/) const override {
    return Refuse(reason::kWrongGame, "Playing this game needs a newer parlour.");
  }
  Lines BoardLines(const RoomState& /*state*/) const override {
    return {"There is no round to show yet."};
  }
  screen::ProgressById Progress(const v1::Room& /*room*/) const override { return {}; }
  screen::Block Stage(const screen::Scene& /*scene*/, screen::Space space) const override {
    return screen::Caption({"Showing this game needs a newer parlour."}, space.width);
  }
};

template <typename Ui>
const GameUi* Instance() {
  static const Ui kUi;
  return &kUi;
}

}  // namespace

std::span<const GameUi* const> GameUis() {
  static const std::array kGames{Instance<LockUi>(), Instance<NumberUi>(), Instance<CountdownUi>()};
  return kGames;
}

const GameUi* FindUi(int field) {
  const auto games = GameUis();
  const auto found =
      std::ranges::find_if(games, [&](const GameUi* game) { return game->Info().game == field; });
  return found == games.end() ? nullptr : *found;
}

const GameUi& UiOf(int field) {
  const GameUi* game = FindUi(field);
  return game == nullptr ? *Instance<UnknownGameUi>() : *game;
}

// A game's field has the same name in a view as in a config, but a different number.
const GameUi& UiOfRound(const v1::Room& room) {
  const auto* view = v1::Room::descriptor()->FindFieldByNumber(room.game_case());
  if (view == nullptr) return *Instance<UnknownGameUi>();
  return UiOf(v1::RoomConfig::descriptor()->FindFieldByName(view->name())->number());
}

Lines GameNames() {
  Lines names;
  for (const GameUi* game : GameUis()) names.emplace_back(game->Info().name);
  return names;
}

std::string GameNamesInWords() {
  const Lines names = GameNames();
  return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

v1::RoomConfig ConfigFor(const GameUi& game) {
  v1::RoomConfig config;
  v1::RoomConfig::GetReflection()->MutableMessage(
      &config, v1::RoomConfig::descriptor()->FindFieldByNumber(game.Info().game));
  return config;
}

}  // namespace parlour::client
