#include "server/games/countdown/ending.h"

#include <algorithm>
#include <cstdlib>
#include <list>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/levels.h"
#include "common/games/countdown/ways.h"
#include "server/games/countdown/messages.h"
#include "server/games/scoring.h"

namespace parlour::countdown {
namespace {

constexpr int kPointsForTheHint = 3;
constexpr std::size_t kWaysShown = 4;

void ShowWays(const Puzzle& puzzle, v1::CountdownReveal& reveal) {
  const std::vector<Solution> ways = ListWays(puzzle, *Solve(puzzle), kWaysShown);
  ShowSolution(ways.front(), *reveal.mutable_best());
  for (std::size_t at = 1; at < std::min(ways.size(), kWaysShown); ++at)
    ShowSolution(ways[at], *reveal.add_other_ways());
}

v1::CountdownAnswer RevealedAnswer(const Contestant& contestant, Puzzle puzzle,
                                   const v1::CountdownSolution& best) {
  v1::CountdownAnswer answer = *contestant.answer;
  answer.set_time_ms(static_cast<int>(contestant.answered_after.count()));
  // An answer has no expression if the key to its record is lost.
  const auto working = ReadAnswer(answer.expression(), puzzle.tiles, Rules::kCards);
  if (!working) return answer;
  answer.set_method(MethodOf(working->expression).text);
  puzzle.target = best.value();
  if (const auto finish = answer.distance() > best.distance()
                              ? FindFinish(puzzle, working->expression)
                              : std::nullopt) {
    answer.set_finish_from(finish->from);
    answer.mutable_finish()->Add(finish->steps.begin(), finish->steps.end());
  }
  return answer;
}

void RevealPuzzle(const State& state, const Deal& deal, v1::CountdownReveal& reveal) {
  ShowPuzzle(deal.puzzle, reveal);
  reveal.set_level(deal.level);
  ShowWays(deal.puzzle, reveal);
  std::list<v1::CountdownAnswer> answers;
  for (const Contestant& contestant : state.contestants) {
    if (&state.DealOf(contestant.player.id()) != &deal) continue;
    if (!state.other_levels.empty()) *reveal.add_players() = contestant.player;
    if (contestant.answer) {
      answers.push_back(RevealedAnswer(contestant, deal.puzzle, reveal.best()));
    } else if (contestant.declared) {
      auto& unproven = *reveal.add_unproven();
      *unproven.mutable_player() = contestant.player;
      unproven.set_value(*contestant.declared);
      unproven.set_distance(std::abs(*contestant.declared - deal.puzzle.target));
    }
  }
  answers.sort(
      [](const auto& one, const auto& other) { return one.distance() < other.distance(); });
  reveal.mutable_answers()->Add(answers.begin(), answers.end());
}

void AwardAnswers(const State& state, const v1::CountdownReveal& reveal, v1::RoundResult& result) {
  const bool all_score = state.options().format() == v1::COUNTDOWN_FORMAT_EVERYONE;
  for (const v1::CountdownAnswer& answer : reveal.answers()) {
    if (!all_score && answer.distance() != reveal.answers(0).distance()) continue;
    const int for_hint = state.Find(answer.player().id())->hint ? kPointsForTheHint : 0;
    Award(answer.player(), std::max(0, PointsFor(answer.distance(), reveal.level()) - for_hint),
          result);
  }
}

}  // namespace

int PointsFor(int distance, int level) {
  const int near = NearDistance(level);
  if (distance == 0) return 10;
  if (distance <= near) return 7;
  return distance <= 2 * near ? 5 : 0;
}

Record Ending(const State& state) {
  if (state.deal.puzzle.tiles.empty()) return VoidRound(v1::VOID_REASON_NOT_DEALT);
  Record record;
  auto& result = *record.mutable_event()->mutable_round_ended();
  for (const Contestant& contestant : state.contestants) {
    if (contestant.hint) *result.add_hinted() = contestant.player;
  }
  RevealPuzzle(state, state.deal, *result.mutable_countdown());
  AwardAnswers(state, result.countdown(), result);
  for (const Deal& deal : state.other_levels) {
    v1::CountdownReveal& reveal = *result.mutable_countdown()->add_other_levels();
    RevealPuzzle(state, deal, reveal);
    AwardAnswers(state, reveal, result);
  }
  return record;
}

}  // namespace parlour::countdown
