// Tournaments as text.
#pragma once

#include "client/console/plain/printing.h"
#include "common/tournament/pairing.h"
#include "parlour/v1/tournament_service.pb.h"

namespace parlour::client {

// Its code, name and phase, on one line.
std::string TournamentTitle(const v1::Tournament& tournament);
// The title, the matches of the latest round or of all, and the table.
Lines TournamentLines(const v1::Tournament& tournament, bool every_round);

// Prints each round's pairings. The better seed wins, unless there is a seed for random results.
void PrintSimulation(tournament::Draw draw, std::optional<int> seed, bool json);

}  // namespace parlour::client
