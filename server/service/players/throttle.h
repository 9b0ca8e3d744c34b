// Rate limits by network address: on calls without a token, new players and wrong guesses.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

#include "server/service/clock.h"
#include "server/service/limits.h"
#include "server/service/players/token_bucket.h"

namespace parlour {

class Throttle {
 public:
  Throttle(const Clock& clock, const Limits& limits);

  void SetLimits(const Limits& limits);

  // For the calls that need no token, and so have no player to count against.
  Result<> AdmitCall(const std::string& address);

  Result<> AdmitNewPlayers(const std::string& address, std::size_t count = 1);

  using Check = std::function<Result<bool>()>;
  // These secrets are too long to guess at any rate. So a right one always passes, and nobody can
  // lock out those who share their address. Only the refusal of a wrong one changes at the limit.
  Result<bool> GuessToken(const std::string& address, const Check& is_right);
  Result<bool> GuessLongCode(const std::string& address, const Check& is_right);

  // Each of these runs `is_right` unless too many earlier guesses were wrong, and gives its answer.
  // Over the limit even a right guess is refused, because otherwise an attacker could go on
  // guessing. A guess counts while it is being checked, so that parallel guesses cannot pass the
  // limit.
  Result<bool> GuessServerPassword(const std::string& address, const Check& is_right);
  Result<bool> GuessShortCode(const std::string& address, const Check& is_right);

  // For a room's code or password. A player's own limit is lower than their address's. Once the
  // address's is reached, a player who has made no wrong guess lately still has one try, so that
  // some pupils cannot lock out a class.
  Result<bool> GuessRoom(const std::string& address, const std::string& player,
                         const Check& is_right);

  // For a room's code from a caller who has no player yet.
  Result<bool> GuessRoomWithoutPlayer(const std::string& address, const Check& is_right);
  // The code of a listed room is no secret, so only the player's own limit applies to it.
  Result<> AdmitListedCode(const std::string& player);

  void EvictIdle();

 private:
  // One bucket for each address or player.
  struct Buckets {
    Rate rate;
    std::unordered_map<std::string, TokenBucket> by_name;
  };

  double BurstOf(const Buckets& buckets);
  bool Take(Buckets& buckets, const std::string& name, std::size_t cost = 1);
  Result<bool> Guess(Buckets& buckets, const std::string& name, const char* what,
                     const Check& is_right);

  Result<bool> CountIfWrong(Buckets& buckets, const std::string& name, const char* what,
                            const Check& is_right);

  const Clock& clock_;
  std::mutex mutex_;
  Buckets calls_;
  Buckets new_players_;
  Buckets tokens_;
  Buckets server_passwords_;
  Buckets short_codes_;
  Buckets long_codes_;
  Buckets rooms_by_player_;
  Buckets rooms_by_address_;
  Buckets last_tries_;  // By address. Without it, making new players would give endless guesses.
};

}  // namespace parlour
