// How a tournament changes. These functions use no storage, room or clock.
#pragma once

#include <span>

#include "common/tournament/pairing.h"
#include "parlour/v1/rating_service.pb.h"
#include "parlour/v1/tournament_service.pb.h"
#include "server/room/state.h"

namespace parlour::tournament {

// Fills in the defaults, or refuses the options.
Result<v1::TournamentOptions> ResolveOptions(v1::TournamentOptions options);

Draw DrawOf(const v1::Tournament& tournament);
bool IsOver(const v1::TournamentRound& round);
// -1 if the player has not entered.
int IndexOf(const v1::Tournament& tournament, const std::string& player_id);

Result<> Enter(v1::Tournament& tournament, const v1::Player& player);
// Refuses a name that looks like an entrant's. A group's list keeps its members' names apart.
Result<> CheckNameIsFree(const v1::Tournament& tournament, const v1::Player& player);
// `ratings` has one for each entrant. It is used only to start.
Result<> SetPhase(v1::Tournament& tournament, v1::TournamentPhase phase,
                  std::span<const double> ratings);
Result<int> FindEntrant(const v1::Tournament& tournament, const std::string& id_or_name);
Result<> Withdraw(v1::Tournament& tournament, int entrant);
Result<> Correct(v1::Tournament& tournament, int entrant,
                 const v1::UpdateTournamentRequest::Correction& correction);

// Gives a pairing the result of its room, which has closed.
void RecordResult(v1::Tournament& tournament, v1::Pairing& pairing, const room::State& room,
                  std::span<const v1::Mark> marks);
// Once a round is over, begins the break, pairs the next round or finishes. New pairings get their
// rooms' ids.
void Advance(v1::Tournament& tournament, Time unix_time, Random& random);

}  // namespace parlour::tournament
