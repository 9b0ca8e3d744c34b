// Pairs a round of a Swiss.
#pragma once

#include <optional>

#include "common/tournament/pairing.h"

namespace parlour::tournament {

// Nobody meets twice, and nobody has the bye after a bye or a win by walkover. Within those rules,
// the bye goes to the lowest score, and then the sum of the squares of the pairs' differences in
// score is least. Gives nothing only if no pairing keeps the rules.
std::optional<Round> SwissRound(const Draw& draw);

}  // namespace parlour::tournament
