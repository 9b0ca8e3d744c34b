// Checks a revealed secret against the hash that the server published before giving any clue.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::client {

// What the player has seen of the commitment to one secret.
struct CommitmentLog {
  std::set<std::string> hashes;  // An honest server gives exactly one.
  bool clue_came_first = false;
  std::optional<std::vector<int>> own_secret;  // If this console chose it.

  // Names the first thing that is false, in a clause. The salt is hexadecimal, and `format` writes
  // a secret as the game shows it.
  std::optional<std::string> FindFault(const std::vector<int>& secret, std::string_view salt,
                                       std::string (*format)(std::span<const int>)) const;
};

}  // namespace parlour::client
