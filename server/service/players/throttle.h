// Rate limits by network address: on calls without a token, new players and wrong guesses.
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

  // Limits guesses at room codes and passwords. Over the limit even a right guess is refused,
  // because otherwise an attacker could go on guessing. A player's own limit is lower than their
  // address's, so that one pupil cannot lock out a class. `player` is empty for a caller without a
  // token.
  Result<> AdmitGuess(const std::string& address, const std::string& player);
  void CountWrongGuess(const std::string& address, const std::string& player);

  void EvictIdle();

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
