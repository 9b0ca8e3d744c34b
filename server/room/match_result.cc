#include "server/room/match_result.h"

#include <algorithm>
#include <list>

#include "server/room/absence.h"
#include "server/room/teams.h"

namespace parlour::room {
namespace {

int TurnsAsSetter(const State& state, const v1::Player& player) {
  const auto found = state.match.turns_as_setter.find(player.id());
  return found == state.match.turns_as_setter.end() ? 0 : found->second;
}

// Whether the turns as setter came out unequal because this player left or was away. Counting that
// as a forfeit stops a loser from making the match unrated by going.
bool MadeSetterTurnsUnequal(const State& state, const v1::Player& player) {
  const int seats = static_cast<int>(state.match.lineup.size());
  if (state.match.rounds % seats != 0 || state.door.removed.contains(player.id())) return false;
  if (state.SeatOf(player.id()) == nullptr) return true;
  return (state.rules().hosting == Hosting::kFirstComer || state.gone.contains(player.id())) &&
         TurnsAsSetter(state, player) < state.match.rounds / seats;
}

// A short outage at the end of a match that was played does not count.
bool AllDeserted(const State& state) {
  const bool scored = std::ranges::any_of(state.match.starters, [&](const v1::Player& player) {
    return state.ScoreOf(player.id()) > 0;
  });
  return std::ranges::all_of(state.match.starters, [&](const v1::Player& player) {
    const Seat* seat = state.SeatOf(player.id());
    return seat == nullptr || (scored ? seat->presence == v1::PRESENCE_AWAY : IsAbsent(*seat));
  });
}

void AddRatedPlayers(const State& state, v1::MatchResult& result) {
  // Leaving a contest forfeits it, even if the other player's connection is down just then.
  if (state.match.forfeited.empty() && AllDeserted(state)) return;
  if (!state.game->Rated() || state.match.assisted ||
      (state.config.has_hidden() && !state.rules().rated_with_seed))
    return;
  std::vector<v1::Player> rated = state.match.starters;
  const auto is_removed = [&](const v1::Player& player) {
    return state.door.removed.contains(player.id());
  };
  // In a contest, the removed player stays in to win the host's forfeit.
  if (!state.rules().contest) std::erase_if(rated, is_removed);
  const bool equal_turns = std::ranges::all_of(rated, [&](const v1::Player& player) {
    return TurnsAsSetter(state, player) == TurnsAsSetter(state, rated.front());
  });
  const bool points_count =
      !result.ended_early() && equal_turns && std::ranges::none_of(rated, is_removed);

  std::vector<v1::Player> forfeited;
  for (const v1::Player& player : rated) {
    if (state.match.forfeited.contains(player.id())) forfeited.push_back(player);
  }
  if (forfeited.empty() && !result.ended_early() && !equal_turns) {
    std::ranges::copy_if(rated, std::back_inserter(forfeited),
                         std::bind_front(MadeSetterTurnsUnequal, std::cref(state)));
  }
  if (rated.size() < 2 || forfeited.size() == rated.size()) return;
  if (!points_count && forfeited.empty()) return;
  // A program is left out only now, so that it can still forfeit, or win by a forfeit.
  std::erase_if(rated, std::mem_fn(&v1::Player::program));
  if (rated.size() >= 2) result.mutable_rated()->Add(rated.begin(), rated.end());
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
  std::list<v1::Score> ranked(state.match.scores.begin(), state.match.scores.end());
  ranked.sort([](const auto& one, const auto& other) { return one.points() > other.points(); });
  Record record;
  auto& result = *record.mutable_event()->mutable_match_ended();
  result.mutable_scores()->Add(ranked.begin(), ranked.end());
  result.set_match(state.match.number);
  result.set_game(static_cast<v1::Game>(state.config.game_case()));
  result.set_started_revision(state.match.started_revision);
  result.set_ended_early(early);
  *result.mutable_host() = state.host;
  for (v1::Team& team : TeamStandings(state)) *result.add_teams() = std::move(team);
  AddRatedPlayers(state, result);
  AddWinners(result);
  return record;
}

void LeaveOutRemoved(const Names& names, v1::MatchResult& result) {
  auto& scores = *result.mutable_scores();
  const auto is_removed = [&](const v1::Score& score) {
    const auto name = names.find(score.player().id());
    return name != names.end() && name->second.removed;
  };
  if (result.corrected() || !result.forfeited().empty() || std::ranges::none_of(scores, is_removed))
    return;
  scores.erase(std::ranges::remove_if(scores, is_removed).begin(), scores.end());
  result.clear_winners();
  AddWinners(result);
}

void Correct(v1::MatchResult& result, const std::set<std::string>& winner_ids) {
  result.set_corrected(true);
  result.clear_forfeited();
  result.clear_only_forfeits_rated();
  result.clear_winners();
  result.clear_rated();
  for (const v1::Score& score : result.scores()) {
    if (winner_ids.contains(score.player().id())) *result.add_winners() = score.player();
    if (!winner_ids.empty()) *result.add_rated() = score.player();
  }
}

}  // namespace parlour::room
