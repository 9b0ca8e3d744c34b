// What a player was promised and told about one secret, and whether its reveal bears that out.
#pragma once

#include <compare>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/lock/combination.h"
#include "parlour/v1/lock.pb.h"
#include "parlour/v1/number.pb.h"

namespace parlour::client {

// What the server said of one try at a lock.
struct Claim {
  lock::Digits digits;
  std::optional<std::pair<int, int>> pegs;  // Exact and misplaced.
  bool opened = false;

  auto operator<=>(const Claim&) const = default;
};

// A clue comes in a reply, an event and a view. It is kept once for each way that it was told.
struct Evidence {
  std::set<std::string> commitments;  // An honest server gives one.
  bool clue_came_first = false;       // Before any commitment.
  std::optional<lock::Digits> own;    // The secret, if this console chose it.
  std::set<Claim> claims;
  std::set<std::pair<int, v1::NumberHint>> hints;  // Each with its guess.

  lock::Shape shape;
  lock::Digits keypad;
  std::vector<v1::LockGuess> board;  // Every try that the player saw, in order.

  void Add(const v1::LockGuess& guess);
  void Add(const v1::NumberGuess& guess);
};

// Each names the first thing that is false, in a clause, or gives nothing. The salt is hexadecimal.
std::optional<std::string> FaultInLock(const Evidence& evidence, const lock::Digits& secret,
                                       std::string_view salt);
std::optional<std::string> FaultInNumber(const Evidence& evidence, int max, int secret,
                                         std::string_view salt);

}  // namespace parlour::client
