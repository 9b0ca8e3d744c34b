// The interface to the storage that the server's owner looks after. Times are Unix times.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/result/result.h"
#include "parlour/v1/admin_service.pb.h"
#include "server/service/clock.h"

namespace parlour {

class AdminStore {
 public:
  virtual ~AdminStore() = default;

  // Up to `limit` of the players that `wanted` accepts, in order of name and then id.
  // `online_in` is not filled in.
  virtual Result<std::vector<v1::Account>> Accounts(
      const v1::Player& after, int limit, const std::function<bool(const v1::Player&)>& wanted,
      bool only_organisers) = 0;
  virtual Result<> SetBanned(const std::string& player, bool banned) = 0;
  virtual Result<> DeleteTokens(const std::string& player) = 0;
  // Changes the name wherever it is stored, and stops the player from changing it. Slow.
  virtual Result<> RenameEverywhere(const v1::Player& player) = 0;

  // Deletes the player's account, and adds them to PendingErasures. Returns the ids of the groups
  // that this has changed.
  virtual Result<std::vector<std::string>> BeginErasure(const std::string& player) = 0;
  virtual Result<std::vector<std::string>> PendingErasures() = 0;
  // Rewrites their history and then the whole database, so that no byte of the old data is left.
  // Slow. It may be repeated after a failure or a crash.
  virtual Result<> FinishErasures(const std::vector<std::string>& players) = 0;
  // What the data folder holds besides the server's own files.
  virtual std::vector<std::string> OtherFiles() = 0;

  // Notes that these players are active. A player with no such note yet gets one too.
  virtual Result<> NoteSeen(const std::vector<std::string>& players, Time now) = 0;
  // Deletes the marks that are older than this, and the players not seen since. Gives those
  // players.
  virtual Result<std::vector<std::string>> DeleteIdle(Time since) = 0;
  // Shrinks the database's file, if much of it is free.
  virtual Result<> ReleaseSpace() = 0;
};

}  // namespace parlour
