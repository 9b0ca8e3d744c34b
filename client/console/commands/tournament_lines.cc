#include "client/console/commands/tournament_lines.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "client/console/commands/json_line.h"
#include "common/crypto/random.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

std::string EndingInWords(const v1::Tournament& tournament) {
  std::string ended = tournament.ended_early() ? "finished early" : "finished";
  if (tournament.rounds().empty()) return ended;
  Lines names;
  for (const int winner : tournament.winners())
    names.push_back(tournament.entrants(winner).player().name());
  return names.empty() ? ended + ", with no winner"
                       : fmt::format("{}, won by {}", ended, fmt::join(names, " and "));
}

std::string PhaseInWords(const v1::Tournament& tournament) {
  if (tournament.phase() == v1::TOURNAMENT_PHASE_ENTERING) return "taking entrants";
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return EndingInWords(tournament);
  if (tournament.phase() == v1::TOURNAMENT_PHASE_PAUSED) return "paused";
  if (tournament.rounds().empty()) return "in play";
  return fmt::format("round {} of {}", tournament.rounds_size(), tournament.planned_rounds());
}

Lines PairingRow(const v1::Tournament& tournament, const v1::Pairing& pairing) {
  const auto name = [&](int side) {
    return tournament.entrants(pairing.sides(side).entrant()).player().name();
  };
  if (pairing.sides().empty()) return {"Nobody is left", "", "", "", ""};
  if (pairing.sides_size() == 1) return {name(0), "", "", "has a bye", ""};
  if (pairing.result() == v1::PAIRING_RESULT_UNSPECIFIED)
    return {name(0), "v", name(1),
            tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED ? "not finished" : "no result yet",
            pairing.room_id()};
  std::string result = pairing.result() == v1::PAIRING_RESULT_DRAW ? "a draw" : "both lost";
  if (pairing.walkover()) result = "neither came";
  if (pairing.result() <= v1::PAIRING_RESULT_SECOND_WON)
    result = name(pairing.result() - v1::PAIRING_RESULT_FIRST_WON) +
             (pairing.walkover() ? " by walkover" : " won");
  if (pairing.by_tie_break()) result += " on the tie-break";
  if (pairing.played() && !pairing.corrected() &&
      std::ranges::any_of(pairing.sides(), &v1::Pairing::Side::forfeited))
    result += " by forfeit";
  return {name(0), fmt::format("{}-{}", pairing.sides(0).points(), pairing.sides(1).points()),
          name(1), result + (pairing.corrected() ? ", corrected" : ""), pairing.room_id()};
}

Lines EntrantRow(const v1::Entrant& entrant) {
  return {std::to_string(entrant.rank()),
          entrant.player().name() + (entrant.withdrawn() ? " (withdrawn)" : ""),
          fmt::format("{}", entrant.score()),
          fmt::format("{}", entrant.tie_break()),
          fmt::format("{}-{}-{}", entrant.wins(), entrant.draws(), entrant.losses()),
          std::to_string(entrant.points()),
          entrant.has_mean_attempts() ? fmt::format("{:.1f}", entrant.mean_attempts()) : "",
          entrant.has_mean_seconds() ? fmt::format("{:.2f}", entrant.mean_seconds()) : ""};
}

void PrintSimulatedRound(const tournament::Round& round, std::size_t number, bool json) {
  const auto name = [](int entrant) { return fmt::format("P{}", entrant + 1); };
  Json line = {{"round", number}, {"pairs", Json::array()}, {"byes", Json::array()}};
  std::string text;
  for (const tournament::Pair& pair : round) {
    const bool bye = pair.second == tournament::kBye;
    line[bye ? "byes" : "pairs"].push_back(
        bye ? Json(name(pair.first)) : Json::array({name(pair.first), name(pair.second)}));
    text += (text.empty() ? "" : ", ") + name(pair.first) +
            (bye ? " has a bye" : " v " + name(pair.second));
  }
  json ? PrintJson(line) : PrintLine(fmt::format("Round {}: {}", number, text));
}

}  // namespace

std::string TournamentTitle(const v1::Tournament& tournament) {
  return fmt::format("{}  {}, run by {}: {}", tournament.code(), tournament.options().name(),
                     tournament.organiser().name(), PhaseInWords(tournament));
}

Lines TournamentLines(const v1::Tournament& tournament, bool every_round) {
  Lines lines{TournamentTitle(tournament)};
  for (int round = every_round ? 0 : std::max(tournament.rounds_size() - 1, 0);
       round < tournament.rounds_size(); ++round) {
    std::vector<Lines> rows;
    for (const v1::Pairing& pairing : tournament.rounds(round).pairings())
      rows.push_back(PairingRow(tournament, pairing));
    lines.push_back(fmt::format("Round {}:", round + 1));
    Append(lines, Tabulated(rows));
  }
  if (tournament.entrants().empty()) return lines;
  std::multimap<int, Lines> ranked;
  for (const v1::Entrant& entrant : tournament.entrants())
    ranked.emplace(entrant.rank(), EntrantRow(entrant));
  std::vector<Lines> rows = {
      {"Rank", "Name", "Score", "Tie-break", "W-D-L", "Points", "Attempts", "Seconds"}};
  for (const auto& [rank, row] : ranked) rows.push_back(row);
  lines.emplace_back("Table:");
  Append(lines, Tabulated(rows));
  return lines;
}

void PrintSimulation(tournament::Draw draw, std::optional<int> seed, bool json) {
  Random random(seed.value_or(0));
  int matches = 0;
  while (auto round = tournament::NextRound(draw)) {
    for (tournament::Pair& pair : *round) {
      if (pair.second == tournament::kBye) continue;
      const bool first_wins = seed ? random.Below(2) == 0 : pair.first < pair.second;
      pair.outcome = first_wins ? tournament::Outcome::kFirstWon : tournament::Outcome::kSecondWon;
      ++matches;
    }
    draw.rounds.push_back(*round);
    PrintSimulatedRound(*round, draw.rounds.size(), json);
  }
  if (!json)
    PrintLine(fmt::format("{} and {}.", Counted(std::ssize(draw.rounds), "round"),
                          Counted(matches, "match")));
}

}  // namespace parlour::client
