// The changes that people make to a tournament. These functions use no storage, room or clock, and
// change nothing if they refuse.
#pragma once

#include <span>

#include "common/result/result.h"
#include "common/tournament/pairing.h"
#include "parlour/v1/tournament_service.pb.h"

namespace parlour::tournament {

Draw DrawOf(const v1::Tournament& tournament);
bool IsKnockout(const v1::Tournament& tournament);
bool IsOver(const v1::TournamentRound& round);
// -1 if the player has not entered.
int IndexOf(const v1::Tournament& tournament, const std::string& player_id);
// The index in the round of the entrant's match, or -1 if they have a bye or are not in it.
int MatchIndexOf(const v1::TournamentRound& round, int entrant);

Result<> Enter(v1::Tournament& tournament, const v1::Player& player);
// Refuses a name that looks like an entrant's. A group's list keeps its members' names apart.
Result<> CheckNameIsFree(const v1::Tournament& tournament, const v1::Player& player);
// `ratings` has one for each entrant. It is used only to start.
Result<> SetPhase(v1::Tournament& tournament, v1::TournamentPhase phase,
                  std::span<const double> ratings);
Result<int> FindEntrant(const v1::Tournament& tournament, const std::string& id_or_name);
Result<> Withdraw(v1::Tournament& tournament, int entrant, bool by_themselves);
Result<> Reinstate(v1::Tournament& tournament, int entrant, bool by_organiser);
Result<> Correct(v1::Tournament& tournament, int entrant,
                 const v1::UpdateTournamentRequest::Correction& correction);

}  // namespace parlour::tournament
