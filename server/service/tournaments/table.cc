#include "server/service/tournaments/table.h"

#include <algorithm>
#include <map>

#include "common/lists/csv.h"
#include "common/tournament/standings.h"
#include "server/service/tournaments/rules.h"

namespace parlour::tournament {
namespace {

std::vector<v1::Pairing::Side> TotalsOf(const v1::Tournament& tournament) {
  std::vector<v1::Pairing::Side> totals(tournament.entrants_size());
  for (const v1::TournamentRound& round : tournament.rounds()) {
    for (const v1::Pairing& pairing : round.pairings()) {
      for (const v1::Pairing::Side& side : pairing.sides()) {
        v1::Pairing::Side& total = totals[side.entrant()];
        total.set_points(total.points() + side.points());
        total.set_attempts(total.attempts() + side.attempts());
        total.set_attempt_rounds(total.attempt_rounds() + side.attempt_rounds());
        total.set_time_ms(total.time_ms() + side.time_ms());
        total.set_timed_rounds(total.timed_rounds() + side.timed_rounds());
      }
    }
  }
  return totals;
}

void AddWinners(const v1::Tournament& tournament, v1::Tournament& shown) {
  if (tournament.phase() != v1::TOURNAMENT_PHASE_FINISHED) return;
  shown.set_ended_early(tournament.rounds().empty() ||
                        tournament.rounds_size() < shown.planned_rounds() ||
                        !IsOver(*tournament.rounds().rbegin()));
  for (int at = 0; at < shown.entrants_size(); ++at) {
    const v1::Entrant& entrant = shown.entrants(at);
    const bool is_out = IsKnockout(tournament) && (entrant.losses() > 0 || entrant.withdrawn());
    if (entrant.rank() == 1 && entrant.wins() + entrant.draws() > 0 && !is_out)
      shown.add_winners(at);
  }
}

std::string_view NoteOn(const v1::Pairing& pairing) {
  if (pairing.corrected()) return "corrected";
  if (pairing.by_tie_break()) return "tie-break";
  return pairing.played() && std::ranges::any_of(pairing.sides(), &v1::Pairing::Side::forfeited)
             ? "forfeit"
             : "";
}

std::string_view ResultFor(const v1::Pairing& pairing, int side) {
  if (pairing.sides_size() == 1) return "bye";
  if (pairing.result() == v1::PAIRING_RESULT_UNSPECIFIED) return "";
  if (pairing.result() == v1::PAIRING_RESULT_DRAW) return "draw";
  if (pairing.result() ==
      (side == 0 ? v1::PAIRING_RESULT_FIRST_WON : v1::PAIRING_RESULT_SECOND_WON))
    return pairing.walkover() ? "win by walkover" : "win";
  return pairing.walkover() ? "loss by walkover" : "loss";
}

std::string EntrantCells(const v1::Entrant& entrant) {
  return fmt::format(
      "{},{},{},{},{},{}", entrant.rank(), TextCell(entrant.player().name()), entrant.score(),
      entrant.tie_break(),
      entrant.has_mean_attempts() ? fmt::format("{:.2f}", entrant.mean_attempts()) : "",
      entrant.has_mean_seconds() ? fmt::format("{:.3f}", entrant.mean_seconds()) : "");
}

}  // namespace

void AddStandings(const v1::Tournament& tournament, v1::Tournament& shown) {
  const Draw draw = DrawOf(tournament);
  const auto totals = TotalsOf(tournament);
  const auto standings = Standings(draw);
  // In a knockout, somebody who is still in is ahead of somebody who went out with as many wins.
  const auto merit = [&](int index) {
    const Standing& own = standings[index];
    return std::tuple(own.score, own.came, own.tie_break,
                      draw.format == Format::kKnockout ? -own.losses : totals[index].points());
  };
  shown.set_planned_rounds(PlannedRounds(draw));
  for (int at = 0; at < draw.entrants; ++at) {
    v1::Entrant& entrant = *shown.mutable_entrants(at);
    const v1::Pairing::Side& total = totals[at];
    entrant.set_score(standings[at].score);
    entrant.set_tie_break(standings[at].tie_break);
    entrant.set_wins(standings[at].wins);
    entrant.set_draws(standings[at].draws);
    entrant.set_losses(standings[at].losses);
    entrant.set_points(total.points());
    if (total.attempt_rounds() > 0)
      entrant.set_mean_attempts(1.0 * total.attempts() / total.attempt_rounds());
    if (total.timed_rounds() > 0)
      entrant.set_mean_seconds(static_cast<double>(total.time_ms()) / 1e3 / total.timed_rounds());
    int ahead = 0;
    for (int other = 0; other < draw.entrants; ++other) ahead += merit(other) > merit(at) ? 1 : 0;
    entrant.set_rank(ahead + 1);
  }
  AddWinners(tournament, shown);
}

std::string AsCsv(const v1::Tournament& view) {
  std::map<std::pair<int, int>, std::string> rows;  // By rank and seed.
  for (int round = 0; round < view.rounds_size(); ++round) {
    for (const v1::Pairing& pairing : view.rounds(round).pairings()) {
      for (int side = 0; side < pairing.sides_size(); ++side) {
        const v1::Pairing::Side& own = pairing.sides(side);
        const v1::Entrant& entrant = view.entrants(own.entrant());
        std::string opponent = ",,";
        if (pairing.sides_size() == 2) {
          const v1::Pairing::Side& other = pairing.sides(1 - side);
          opponent =
              fmt::format("{},{},{}", TextCell(view.entrants(other.entrant()).player().name()),
                          own.points(), other.points());
        }
        rows[{entrant.rank(), own.entrant()}] +=
            fmt::format("{},{},{},{},{}\r\n", EntrantCells(entrant), round + 1,
                        ResultFor(pairing, side), opponent, NoteOn(pairing));
      }
    }
  }
  std::string csv = fmt::format(
      "{}rank,name,score,tie_break,mean_attempts,mean_seconds,round,result,opponent,points,"
      "opponent_points,note\r\n",
      kByteOrderMark);
  for (const auto& [place, text] : rows) csv += text;
  return csv;
}

}  // namespace parlour::tournament
