// Scores and tie-breaks.
#pragma once

#include <vector>

#include "common/tournament/pairing.h"

namespace parlour::tournament {

struct Standing {
  double score = 0;
  double tie_break = 0;  // Buchholz for Swiss, and Sonneborn-Berger for a round robin.
  int wins = 0;
  int draws = 0;
  int losses = 0;
  bool came = false;  // To at least one match.
};

// By entrant. A bye scores a point, except in a round robin, where everybody has the same number,
// and except for somebody who missed every match that they were given.
std::vector<Standing> Standings(const Draw& draw);

}  // namespace parlour::tournament
