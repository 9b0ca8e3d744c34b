// A combination or number that a round is committed to.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

struct Secret {
  std::vector<int> values;  // Empty until it is chosen.
  std::string salt;
  std::string commitment;

  bool chosen() const { return !values.empty(); }
};

// Puts the secret and a fresh salt in the record's hidden part, and gives the commitment.
std::string HideSecret(std::span<const int> values, Random& random, Record& record);

Secret SecretIn(const Record& record, std::string commitment);

}  // namespace parlour
