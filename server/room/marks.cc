#include "server/room/marks.h"

#include <algorithm>

#include "server/games/catalogue.h"

namespace parlour::room {

std::vector<v1::Mark> MarksOf(const v1::Event::RoundStarted& round, const v1::RoundResult& result) {
  const GameKind* game = FindGame(result.reveal_case());
  if (game == nullptr || result.void_reason() != v1::VOID_REASON_UNSPECIFIED) return {};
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

void WordMarks(std::vector<v1::Mark>& marks) {
  for (v1::Mark& mark : marks) {
    if (!mark.absent()) FindGame(mark.game())->word_mark(mark);
  }
}

store::v1::MarkOwner MarksOwner(const State& state) {
  using store::v1::MarkOwner;
  switch (state.rules().marks) {
    case MarksFor::kGroup:
      return state.origin.group.empty() ? MarkOwner()
                                        : MarkOwnerOf(MarkOwner::KIND_GROUP, state.origin.group);
    case MarksFor::kTraining:
      return MarkOwnerOf(MarkOwner::KIND_TRAINING, state.origin.maker);
    case MarksFor::kDaily:
      return MarkOwnerOf(MarkOwner::KIND_DAILY, state.origin.arrangement.daily());
    default:
      return {};
  }
}

store::v1::MarkOwner MarkOwnerOf(store::v1::MarkOwner::Kind kind, const std::string& id) {
  store::v1::MarkOwner owner;
  owner.set_kind(kind);
  owner.set_id(id);
  return owner;
}

}  // namespace parlour::room
