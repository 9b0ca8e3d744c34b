#include "server/service/tournaments/rules.h"

#include <algorithm>
#include <numeric>

#include "common/text/look_alike.h"
#include "common/text/text.h"

namespace parlour::tournament {
namespace {

// Null if the entrant has a bye, or is not in the round.
v1::Pairing* MatchOf(v1::TournamentRound& round, int entrant) {
  const int index = MatchIndexOf(round, entrant);
  return index < 0 ? nullptr : round.mutable_pairings(index);
}

bool HasWithdrawnFrom(const v1::TournamentRound& round, int entrant) {
  const int index = MatchIndexOf(round, entrant);
  return index >= 0 &&
         std::ranges::any_of(round.pairings(index).sides(), [&](const v1::Pairing::Side& side) {
           return side.entrant() == entrant && side.withdrew();
         });
}

Refusal Finished() { return Refuse(reason::kTournamentPhase, "That tournament is over."); }

}  // namespace

Draw DrawOf(const v1::Tournament& tournament) {
  Draw draw{.format = static_cast<Format>(tournament.options().format()),
            .entrants = tournament.entrants_size(),
            .swiss_rounds = tournament.options().swiss_rounds()};
  for (const v1::TournamentRound& round : tournament.rounds()) {
    Round& pairs = draw.rounds.emplace_back();
    for (const v1::Pairing& pairing : round.pairings())
      pairs.push_back({pairing.sides_size() > 0 ? pairing.sides(0).entrant() : kBye,
                       pairing.sides_size() > 1 ? pairing.sides(1).entrant() : kBye,
                       static_cast<Outcome>(pairing.result()), pairing.walkover()});
  }
  for (int at = 0; at < draw.entrants; ++at) {
    if (tournament.entrants(at).withdrawn()) draw.withdrawn.insert(at);
    if (tournament.entrants(at).absent()) draw.absent.insert(at);
  }
  return draw;
}

bool IsKnockout(const v1::Tournament& tournament) {
  return tournament.options().format() == v1::TOURNAMENT_FORMAT_KNOCKOUT;
}

bool IsOver(const v1::TournamentRound& round) {
  return std::ranges::none_of(round.pairings(), [](const v1::Pairing& pairing) {
    return pairing.in_play() || pairing.result() == v1::PAIRING_RESULT_UNSPECIFIED;
  });
}

int MatchIndexOf(const v1::TournamentRound& round, int entrant) {
  for (int at = 0; at < round.pairings_size(); ++at) {
    const auto& sides = round.pairings(at).sides();
    if (sides.size() == 2 && std::ranges::count(sides, entrant, &v1::Pairing::Side::entrant) > 0)
      return at;
  }
  return -1;
}

int IndexOf(const v1::Tournament& tournament, const std::string& player_id) {
  for (int at = 0; at < tournament.entrants_size(); ++at) {
    if (tournament.entrants(at).player().id() == player_id) return at;
  }
  return -1;
}

Result<> Enter(v1::Tournament& tournament, const v1::Player& player) {
  if (IndexOf(tournament, player.id()) >= 0) return Ok{};
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Finished();
  if (!tournament.rounds().empty()) {
    if (tournament.options().format() != v1::TOURNAMENT_FORMAT_SWISS)
      return Refuse(reason::kTournamentPhase,
                    "That tournament has started, so it takes no more entrants.");
    if (tournament.rounds_size() >= PlannedRounds(DrawOf(tournament)))
      return Refuse(reason::kTournamentPhase, "That tournament is in its last round.");
  }
  if (tournament.entrants_size() == kMostEntrants)
    return Refuse(reason::kRoomFull, "That tournament already has {most} entrants.",
                  "most"_a = kMostEntrants);
  *tournament.add_entrants()->mutable_player() = player;
  return Ok{};
}

Result<> CheckNameIsFree(const v1::Tournament& tournament, const v1::Player& player) {
  if (!tournament.options().group().empty()) return Ok{};
  const NameLook look(player.name());
  for (const v1::Entrant& other : tournament.entrants()) {
    if (other.player().id() == player.id() || !look.Resembles(NameLook(other.player().name())))
      continue;
    return Refuse(reason::kNameTaken,
                  "An entrant of {tournament} is already called {name}. Choose another name.",
                  "tournament"_a = tournament.options().name(), "name"_a = other.player().name());
  }
  return Ok{};
}

Result<> SetPhase(v1::Tournament& tournament, v1::TournamentPhase phase,
                  std::span<const double> ratings) {
  if (phase < v1::TOURNAMENT_PHASE_PLAYING || phase > v1::TOURNAMENT_PHASE_FINISHED)
    return Refuse(reason::kBadRequest, "A tournament can be set to playing, paused or finished.");
  if (tournament.phase() == phase) return Ok{};
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Finished();
  if (tournament.phase() == v1::TOURNAMENT_PHASE_ENTERING &&
      phase != v1::TOURNAMENT_PHASE_FINISHED) {
    if (phase == v1::TOURNAMENT_PHASE_PAUSED)
      return Refuse(reason::kTournamentPhase, "That tournament has not started.");
    if (tournament.entrants_size() < 2)
      return Refuse(reason::kNobodySeated, "A tournament needs two entrants or more.");
    std::vector<int> order(ratings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) { return std::pair(-ratings[index], index); });
    const auto entered = std::move(*tournament.mutable_entrants());
    tournament.clear_entrants();
    for (const int index : order) *tournament.add_entrants() = entered[index];
    // Latecomers add no round that the organiser has not asked for.
    if (tournament.options().format() == v1::TOURNAMENT_FORMAT_SWISS &&
        !tournament.options().has_swiss_rounds())
      tournament.mutable_options()->set_swiss_rounds(PlannedRounds(DrawOf(tournament)));
  }
  tournament.set_phase(phase);
  tournament.set_finished_by_organiser(phase == v1::TOURNAMENT_PHASE_FINISHED);
  tournament.clear_next_round_unix_time_ms();
  return Ok{};
}

Result<int> FindEntrant(const v1::Tournament& tournament, const std::string& id_or_name) {
  if (const int index = IndexOf(tournament, id_or_name); index >= 0) return index;
  for (int at = 0; at < tournament.entrants_size(); ++at) {
    if (Folded(tournament.entrants(at).player().name()) == Folded(id_or_name)) return at;
  }
  return Refuse(reason::kPlayerNotFound, "No entrant is called {player}.",
                "player"_a = Excerpt(id_or_name));
}

Result<> Withdraw(v1::Tournament& tournament, int entrant, bool by_themselves) {
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Finished();
  if (tournament.phase() == v1::TOURNAMENT_PHASE_ENTERING) {
    tournament.mutable_entrants()->DeleteSubrange(entrant, 1);
    return Ok{};
  }
  v1::Entrant& leaver = *tournament.mutable_entrants(entrant);
  leaver.set_withdrew_self(by_themselves && (!leaver.withdrawn() || leaver.withdrew_self()));
  leaver.set_withdrawn(true);
  return Ok{};
}

Result<> Reinstate(v1::Tournament& tournament, int entrant, bool by_organiser) {
  v1::Entrant& returner = *tournament.mutable_entrants(entrant);
  if (!returner.withdrawn()) return Ok{};
  const bool finished = tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED;
  // A finished tournament goes on only if the withdrawal was in its last round.
  const int rounds = tournament.rounds_size();
  const bool is_old = rounds > 1 && HasWithdrawnFrom(tournament.rounds(rounds - 2), entrant);
  if (tournament.finished_by_organiser() || (finished && (!by_organiser || is_old)))
    return Finished();
  if (!by_organiser && !returner.withdrew_self())
    return Refuse(reason::kNotOrganiser, "An organiser withdrew you, so only one can undo it.");
  returner.clear_withdrawn();
  returner.clear_withdrew_self();
  returner.clear_absent();
  if (finished) tournament.set_phase(v1::TOURNAMENT_PHASE_PLAYING);
  // A player may not get a match that they were losing played again.
  v1::Pairing* match = MatchOf(*tournament.mutable_rounds()->rbegin(), entrant);
  if (!by_organiser || match == nullptr || match->corrected() || match->in_play() ||
      !HasWithdrawnFrom(tournament.rounds(rounds - 1), entrant))
    return Ok{};
  v1::Pairing fresh;
  for (const v1::Pairing::Side& side : match->sides())
    fresh.add_sides()->set_entrant(side.entrant());
  *match = std::move(fresh);
  return Ok{};
}

Result<> Correct(v1::Tournament& tournament, int entrant,
                 const v1::UpdateTournamentRequest::Correction& correction) {
  const bool paired = correction.round() >= 1 && correction.round() <= tournament.rounds_size();
  v1::Pairing* match =
      paired ? MatchOf(*tournament.mutable_rounds(correction.round() - 1), entrant) : nullptr;
  if (match == nullptr)
    return Refuse(reason::kNoMatch, "They have no match in round {round}.",
                  "round"_a = correction.round());
  const bool won = correction.result() == v1::PAIRING_RESULT_FIRST_WON;
  const bool decisive = won || correction.result() == v1::PAIRING_RESULT_SECOND_WON;
  if (!decisive &&
      (IsKnockout(tournament) || correction.result() == v1::PAIRING_RESULT_UNSPECIFIED ||
       !v1::PairingResult_IsValid(correction.result())))
    return Refuse(reason::kBadRequest, "A correction needs a result, and in a knockout a winner.");
  if (IsKnockout(tournament) && correction.round() < tournament.rounds_size())
    return Refuse(reason::kTournamentPhase,
                  "The next round of the knockout has been paired, so that result stands.");
  match->set_result(correction.result());
  if (decisive)
    match->set_result(won == (match->sides(0).entrant() == entrant)
                          ? v1::PAIRING_RESULT_FIRST_WON
                          : v1::PAIRING_RESULT_SECOND_WON);
  match->set_corrected(true);
  match->clear_walkover();
  match->clear_by_tie_break();
  // A knockout that ended for want of players can now go on, once the organiser resumes it.
  if (IsKnockout(tournament) && tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED &&
      !tournament.finished_by_organiser())
    tournament.set_phase(v1::TOURNAMENT_PHASE_PAUSED);
  return Ok{};
}

}  // namespace parlour::tournament
