#include "common/tournament/standings.h"

#include <algorithm>

namespace parlour::tournament {
namespace {

// One entrant's part in one round.
struct Game {
  bool paired = false;
  bool finished = true;
  int opponent = kBye;
  double score = 0;
  bool walkover = false;

  bool IsMatch() const { return paired && finished && opponent != kBye; }
  bool WasAvailable() const { return paired && finished ? !walkover || score > 0 : paired; }
};
using Card = std::vector<Game>;  // By round.

std::vector<Card> CardsOf(const Draw& draw) {
  std::vector<Card> cards(draw.entrants, Card(draw.rounds.size()));
  for (std::size_t round = 0; round < draw.rounds.size(); ++round) {
    for (const auto& [first, second, outcome, walkover] : draw.rounds[round]) {
      const bool finished = outcome != Outcome::kUnplayed;
      const double drawn = outcome == Outcome::kDraw ? 0.5 : 0;
      if (first != kBye)
        cards[first][round] = {true, finished, second, outcome == Outcome::kFirstWon ? 1 : drawn,
                               walkover};
      if (second != kBye)
        cards[second][round] = {true, finished, first, outcome == Outcome::kSecondWon ? 1 : drawn,
                                walkover};
    }
  }
  return cards;
}

Standing ScoreOf(const Card& card, Format format) {
  Standing own;
  double byes = 0;
  for (const Game& game : card) {
    (game.IsMatch() ? own.score : byes) += game.score;
    if (!game.IsMatch()) continue;
    own.wins += static_cast<int>(game.score == 1);
    own.draws += static_cast<int>(game.score == 0.5);
    own.losses += static_cast<int>(game.score == 0);
    own.came = own.came || game.WasAvailable();
  }
  if (format != Format::kRoundRobin && (own.came || own.losses == 0)) own.score += byes;
  return own;
}

// FIDE C.07, 16.3: for their opponents, the rounds that somebody sat out after the last one for
// which they were available count as draws.
double AdjustedScore(const Card& card, double score) {
  const auto last = std::ranges::find_if(card.rbegin(), card.rend(), &Game::WasAvailable);
  return score +
         (0.5 * static_cast<double>(std::ranges::count(card.rbegin(), last, false, &Game::paired)));
}

// FIDE C.07, 16.4: an unplayed round counts as an opponent with the entrant's own score, but no
// more than a walkover's opponent has, or otherwise than a draw in every round would give.
double Buchholz(const Card& card, double score, const std::vector<double>& adjusted) {
  double sum = 0;
  for (const Game& game : card) {
    if (!game.finished) continue;
    const double most =
        game.IsMatch() ? adjusted[game.opponent] : 0.5 * static_cast<double>(card.size());
    sum += game.IsMatch() && !game.walkover ? most : std::min(score, most);
  }
  return sum;
}

}  // namespace

std::vector<Standing> Standings(const Draw& draw) {
  const std::vector<Card> cards = CardsOf(draw);
  std::vector<Standing> standings(draw.entrants);
  std::vector<double> adjusted(draw.entrants);
  for (int at = 0; at < draw.entrants; ++at) {
    standings[at] = ScoreOf(cards[at], draw.format);
    adjusted[at] = AdjustedScore(cards[at], standings[at].score);
  }
  for (int at = 0; at < draw.entrants; ++at) {
    Standing& own = standings[at];
    if (draw.format == Format::kSwiss) own.tie_break = Buchholz(cards[at], own.score, adjusted);
    if (draw.format != Format::kRoundRobin) continue;
    // FIDE C.07, 15.2: in a round robin, a walkover counts as a game.
    for (const Game& game : cards[at]) {
      if (game.IsMatch()) own.tie_break += game.score * standings[game.opponent].score;
    }
  }
  return standings;
}

}  // namespace parlour::tournament
