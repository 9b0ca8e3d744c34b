// The interface to the storage of players' names, tokens and sign-in codes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlour/v1/player_service.pb.h"
#include "server/service/groups/group_store.h"

namespace parlour {

struct StoredRoom {
  std::int64_t key = 0;  // Rises in the order in which rooms were made.
  std::string id;
};

class AccountStore {
 public:
  virtual ~AccountStore() = default;

  // Changes the name of the player and of their ratings. False if the server's owner has fixed it.
  virtual Result<bool> Rename(const v1::Player& player) = 0;

  // Replaces the player's code that works once. The times here are Unix times.
  virtual Result<> SetSignInCode(const std::string& player, const std::string& code,
                                 Time expires) = 0;

  // The id of the player whose code or key works now, or an empty string. Quick.
  virtual Result<std::string> PlayerWithCode(const std::string& code, Time now) = 0;
  // Gives the code's player this token, and drops their oldest if they have too many. The response
  // lacks the token, and has no player if no such code works now.
  virtual Result<v1::SignInResponse> SignIn(const std::string& code, const std::string& token_hash,
                                            Time now) = 0;
  virtual Result<> DeleteToken(const std::string& token_hash) = 0;

  // An organiser who has no key yet gets `fresh`. The key of anybody else is empty.
  virtual Result<v1::OrganiserKey> KeyOf(const std::string& player, const std::string& fresh) = 0;
  virtual Result<> NoteKeySaved(const std::string& player) = 0;
  // This also deletes all the player's tokens but one.
  virtual Result<> ReplaceKey(const std::string& player, const std::string& code,
                              const std::string& kept_token_hash) = 0;

  virtual Result<std::vector<std::string>> TokenHashes(const std::string& player) = 0;

  // By the game's name in the API.
  virtual Result<std::map<std::string, v1::Rating>> RatingsOf(const std::string& player) = 0;
  // All the marks that are kept for the player, oldest first.
  virtual Result<MarkPage> MarksOf(const std::string& player, std::int64_t after, int limit) = 0;
  // The first room after this key whose records name the player. Slow.
  virtual Result<std::optional<StoredRoom>> NextRoomWith(const std::string& player,
                                                         std::int64_t after_key) = 0;
};

}  // namespace parlour
