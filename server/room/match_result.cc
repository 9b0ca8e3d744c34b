#include "server/room/match_result.h"

#include <algorithm>
#include <list>

#include "server/room/teams.h"

namespace parlour::room {
namespace {

int TurnsAsSetter(const State& state, const v1::Player& player) {
  const auto found = state.turns_as_setter.find(player.id());
  return found == state.turns_as_setter.end() ? 0 : found->second;
}

// Whether the turns as setter came out unequal because this player left or was away. Counting that
// as a forfeit stops a loser from making the match unrated by going.
bool UpsetTheTurns(const State& state, const v1::Player& player) {
  const int seats = static_cast<int>(state.lineup.size());
  if (state.match_rounds % seats != 0 || state.removed.contains(player.id())) return false;
  if (state.SeatOf(player.id()) == nullptr) return true;
  return (state.quick_match || state.gone.contains(player.id())) &&
         TurnsAsSetter(state, player) < state.match_rounds / seats;
}

void AddRatedPlayers(const State& state, v1::MatchResult& result) {
  // Nobody knows a tournament's seed, as a host knows their own.
  if (!state.game->Rated() || state.assisted || (state.config.has_hidden() && !state.arrangement))
    return;
  std::vector<v1::Player> rated = state.starters;
  const auto is_removed = [&](const v1::Player& player) {
    return state.removed.contains(player.id());
  };
  // In a quick match, the removed player stays in to win the host's forfeit.
  if (!state.quick_match) std::erase_if(rated, is_removed);
  const bool equal_turns = std::ranges::all_of(rated, [&](const v1::Player& player) {
    return TurnsAsSetter(state, player) == TurnsAsSetter(state, rated.front());
  });
  const bool points_count =
      !result.ended_early() && equal_turns && std::ranges::none_of(rated, is_removed);

  std::vector<v1::Player> forfeited;
  for (const v1::Player& player : rated) {
    if (state.forfeited.contains(player.id())) forfeited.push_back(player);
  }
  if (forfeited.empty() && !result.ended_early() && !equal_turns) {
    std::ranges::copy_if(rated, std::back_inserter(forfeited),
                         std::bind_front(UpsetTheTurns, std::cref(state)));
  }
  if (rated.size() < 2 || forfeited.size() == rated.size()) return;
  if (!points_count && forfeited.empty()) return;
  result.mutable_rated()->Add(rated.begin(), rated.end());
  result.mutable_forfeited()->Add(forfeited.begin(), forfeited.end());
  result.set_only_forfeits_rated(!points_count);
}

void AddWinners(v1::MatchResult& result) {
  std::optional<int> best;
  for (const v1::Score& score : result.scores()) {
    if (std::ranges::count(result.forfeited(), score.player().id(), &v1::Player::id) > 0) continue;
    best = best.value_or(score.points());
    if (score.points() == best && (best > 0 || !result.forfeited().empty())) {
      *result.add_winners() = score.player();
    }
  }
}

}  // namespace

Record MatchEnding(const State& state, bool early) {
  std::list<v1::Score> ranked(state.scores.begin(), state.scores.end());
  ranked.sort([](const auto& one, const auto& other) { return one.points() > other.points(); });
  Record record;
  auto& result = *record.mutable_event()->mutable_match_ended();
  result.mutable_scores()->Add(ranked.begin(), ranked.end());
  result.set_match(state.match);
  result.set_game(static_cast<v1::Game>(state.config.game_case()));
  result.set_started_revision(state.match_started_revision);
  result.set_ended_early(early);
  *result.mutable_host() = state.host;
  for (v1::Team& team : TeamStandings(state)) *result.add_teams() = std::move(team);
  AddRatedPlayers(state, result);
  AddWinners(result);
  return record;
}

}  // namespace parlour::room
