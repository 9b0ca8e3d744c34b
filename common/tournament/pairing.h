// Who meets whom in a tournament, and how it stands. Entrants are numbered from 0, best seed first.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace parlour::tournament {

inline constexpr int kMostEntrants = 256;
inline constexpr int kBye = -1;

// These two are numbered as in the API.
enum class Format : std::uint8_t { kKnockout = 1, kRoundRobin, kSwiss };
enum class Outcome : std::uint8_t { kUnplayed, kFirstWon, kSecondWon, kDraw, kBothLost };

struct Pair {
  int first = 0;
  int second = kBye;
  Outcome outcome = Outcome::kUnplayed;  // A bye is kFirstWon.
};
using Round = std::vector<Pair>;

struct Draw {
  Format format = Format::kKnockout;
  int entrants = 0;
  int swiss_rounds = 0;  // 0 for as many as a knockout has.
  std::vector<Round> rounds;
  std::set<int> withdrawn;  // Swiss leaves them out. The other formats still pair them.
};

// Swiss has at most half as many rounds as entrants, up to which a pairing without repeats always
// exists.
int PlannedRounds(const Draw& draw);

// Every pair so far must have its outcome, and in a knockout a winner. Gives nothing when the
// tournament is over, which for Swiss may be early if withdrawals have left no way to pair the
// rest.
std::optional<Round> NextRound(const Draw& draw);

struct Standing {
  double score = 0;
  double tie_break = 0;  // Buchholz for Swiss, and Sonneborn-Berger for a round robin.
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

// By entrant. A bye scores a point, except in a round robin, where everybody has the same number.
std::vector<Standing> Standings(const Draw& draw);

}  // namespace parlour::tournament
