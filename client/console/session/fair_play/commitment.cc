#include "client/console/session/fair_play/commitment.h"

#include <fmt/core.h>

#include "common/crypto/digest.h"

namespace parlour::client {

std::optional<std::string> CommitmentLog::FindFault(
    const std::vector<int>& secret, std::string_view salt,
    std::string (*format)(std::span<const int>)) const {
  if (hashes.empty() || clue_came_first) return "no commitment came before the clues";
  if (hashes.size() > 1) return "the commitment changed during the round";
  // If the salt's length could vary, bytes could move between it and the secret with the same hash.
  const auto bytes = FromHex(salt);
  if (!bytes || bytes->size() != kSaltBytes) {
    return fmt::format("the salt is not {} bytes", kSaltBytes);
  }
  if (Commitment(*bytes, secret) != *hashes.begin()) {
    return fmt::format("the secret {} does not match its commitment", format(secret));
  }
  if (own_secret && *own_secret != secret) {
    return fmt::format("you chose {}, but the secret was {}", format(*own_secret), format(secret));
  }
  return std::nullopt;
}

}  // namespace parlour::client
