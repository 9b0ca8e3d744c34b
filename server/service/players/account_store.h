// The interface to the storage of players' names, tokens and sign-in codes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlour/v1/rating_service.pb.h"
#include "server/games/game.h"

namespace parlour {

struct StoredRoom {
  std::int64_t key = 0;  // Rises in the order in which rooms were made.
  std::string id;
};

class AccountStore {
 public:
  virtual ~AccountStore() = default;

  // Changes the name of the player and of their ratings.
  virtual Result<> Rename(const v1::Player& player) = 0;

  // Replaces the player's code that works once. The times here are Unix times.
  virtual Result<> SetSignInCode(const std::string& player, const std::string& code,
                                 Time expires) = 0;

  // Gives the code's player this token, and drops their oldest if they have too many. Nothing if no
  // such code works now.
  virtual Result<std::optional<v1::Player>> SignIn(const std::string& code,
                                                   const std::string& token_hash, Time now) = 0;

  virtual Result<std::vector<std::string>> TokenHashes(const std::string& player) = 0;

  // By the game's name in the API.
  virtual Result<std::map<std::string, v1::Rating>> RatingsOf(const std::string& player) = 0;
  // The first room after this key whose records name the player. Slow.
  virtual Result<std::optional<StoredRoom>> NextRoomWith(const std::string& player,
                                                         std::int64_t after_key) = 0;
};

}  // namespace parlour
