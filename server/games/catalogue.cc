#include "server/games/catalogue.h"

#include <algorithm>
#include <array>

#include "server/games/countdown/countdown.h"
#include "server/games/lock/lock.h"
#include "server/games/number/number.h"

namespace parlour {

std::span<const GameKind> Catalogue() {
  static constexpr std::array kGames{lock::kGame, number::kGame, countdown::kGame};
  return kGames;
}

const GameKind& UsualTrainingGame() { return countdown::kGame; }

int ViewFieldOf(const GameKind& game) {
  return v1::Room::descriptor()->FindFieldByName(std::string(game.name))->number();
}

const GameKind* FindGame(int field) {
  const auto games = Catalogue();
  const auto found = std::ranges::find(games, field, &GameKind::field);
  return found == games.end() ? nullptr : &*found;
}

}  // namespace parlour
