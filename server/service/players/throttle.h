// Slows, by address, those who call without a token, make players or guess at codes in bulk.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "server/service/clock.h"
#include "server/service/limits.h"
#include "server/service/players/token_bucket.h"

namespace parlour {

class Throttle {
 public:
  Throttle(const Clock& clock, const Limits& limits) : clock_(clock), limits_(limits) {}

  // For the calls that need no token, and so have no player to count against.
  Result<> AdmitCall(const std::string& address);

  Result<> AdmitNewPlayer(const std::string& address);

  // Once the allowance is spent even a right guess is refused, or guessing would still pay. A
  // player's own allowance runs out first, so that one of them cannot shut out a whole class.
  // The player is empty for a caller who is not one yet.
  Result<> AdmitGuess(const std::string& address, const std::string& player);
  void CountWrongGuess(const std::string& address, const std::string& player);

  void ForgetQuiet();

 private:
  using Buckets = std::unordered_map<std::string, TokenBucket>;

  Rate CallRate() const;
  Rate NewPlayersRate() const;
  Rate AddressGuessRate() const;
  Rate PlayerGuessRate() const;

  const Clock& clock_;
  const Limits& limits_;
  std::mutex mutex_;
  Buckets calls_;
  Buckets new_players_;
  Buckets guesses_by_address_;
  Buckets guesses_by_player_;
};

}  // namespace parlour
