#include "server/service/tournaments/table.h"

#include <algorithm>
#include <map>

#include "common/base/csv.h"
#include "server/service/tournaments/rules.h"

namespace parlour::tournament {
namespace {

void AddStandings(v1::Tournament& tournament) {
  const Draw draw = DrawOf(tournament);
  tournament.set_planned_rounds(PlannedRounds(draw));
  std::vector<v1::Pairing::Side> totals(draw.entrants);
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
  const auto standings = Standings(draw);
  const auto merit = [&](int index) {
    return std::tuple(standings[index].score, standings[index].tie_break,
                      draw.format == Format::kKnockout ? 0 : totals[index].points());
  };
  for (int at = 0; at < draw.entrants; ++at) {
    v1::Entrant& entrant = *tournament.mutable_entrants(at);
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
    entrant.set_rank(1);
    for (int other = 0; other < draw.entrants; ++other) {
      if (merit(other) > merit(at)) entrant.set_rank(entrant.rank() + 1);
    }
  }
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

v1::Tournament View(v1::Tournament tournament, const std::string& viewer, bool organises) {
  AddStandings(tournament);
  tournament.set_may_organise(organises);
  const int own = IndexOf(tournament, viewer);
  if (tournament.rounds().empty() || (organises && own < 0)) return tournament;
  v1::TournamentRound& latest = *tournament.mutable_rounds()->rbegin();
  if (IsOver(latest) || tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return tournament;
  for (v1::Pairing& pairing : *latest.mutable_pairings()) {
    if (std::ranges::count(pairing.sides(), own, &v1::Pairing::Side::entrant) == 0)
      pairing.clear_room_id();
  }
  return tournament;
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
            fmt::format("{},{},{},{}\r\n", EntrantCells(entrant), round + 1,
                        ResultFor(pairing, side), opponent);
      }
    }
  }
  std::string csv = fmt::format(
      "{}rank,name,score,tie_break,mean_attempts,mean_seconds,round,result,opponent,points,"
      "opponent_points\r\n",
      kByteOrderMark);
  for (const auto& [place, text] : rows) csv += text;
  return csv;
}

}  // namespace parlour::tournament
