#include "server/room/marks.h"

#include <algorithm>

#include "server/games/catalogue.h"

namespace parlour::room {

std::vector<v1::Mark> MarksOf(const v1::Event::RoundStarted& round, const v1::RoundResult& result) {
  const GameKind* game = FindGame(result.reveal_case());
  if (game == nullptr || !result.void_cause().empty()) return {};
  std::vector<v1::Mark> marks = game->marks(round, result);
  for (v1::Mark& mark : marks) {
    const std::string& player = mark.player().id();
    mark.set_game(static_cast<v1::Game>(game->field));
    mark.set_round(round.match_round());
    mark.set_hints(static_cast<int>(std::ranges::count(result.hinted(), player, &v1::Player::id)));
    for (const v1::Score& score : result.scores()) {
      if (score.player().id() == player) mark.set_points(score.points());
    }
  }
  return marks;
}

}  // namespace parlour::room
