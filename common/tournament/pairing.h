// Who meets whom in a tournament. Entrants are numbered from 0, best seed first.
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

// Both are kBye where nobody has reached a place in a knockout.
struct Pair {
  int first = 0;
  int second = kBye;
  Outcome outcome = Outcome::kUnplayed;  // A bye is kFirstWon.
  bool walkover = false;
};
using Round = std::vector<Pair>;

// Either may be kBye.
Pair PairOf(int one, int other);

struct Draw {
  Format format = Format::kKnockout;
  int entrants = 0;
  int swiss_rounds = 0;  // 0 for as many as a knockout has.
  std::vector<Round> rounds;
  std::set<int> withdrawn;  // Swiss leaves them out. The other formats still pair them.
  std::set<int> absent;     // Swiss leaves them out too, if it can pair the rest without them.
};

// Swiss has at most half as many rounds as entrants, up to which a pairing without repeats always
// exists if everybody plays.
int PlannedRounds(const Draw& draw);

// Every pair so far must have its outcome, which in a knockout is not a draw. Gives nothing when
// the tournament is over, which may be early if nobody is left or Swiss has no way to pair the
// rest.
std::optional<Round> NextRound(const Draw& draw);

}  // namespace parlour::tournament
