// The storage that the service has besides its journal. Each call blocks, and is safe from any
// thread.
#pragma once

#include "server/service/admin/admin_store.h"
#include "server/service/caller.h"
#include "server/service/groups/group_store.h"
#include "server/service/players/account_store.h"
#include "server/service/results/results_store.h"
#include "server/service/teaching/teaching_store.h"
#include "server/service/tournaments/tournament_store.h"

namespace parlour {

// A service without them plays games, and refuses the calls that need them.
struct Stores {
  ResultsStore* results = nullptr;
  AccountStore* accounts = nullptr;
  GroupStore* groups = nullptr;
  AdminStore* admin = nullptr;
  TournamentStore* tournaments = nullptr;
  TeachingStore* teaching = nullptr;
  // A hash of the text that nobody can work out without the server's key.
  std::function<std::string(std::string_view)> secret_digest;

  Result<> CheckPresent() const {
    if (results == nullptr) return Refuse(reason::kStorageFailed, "This server keeps no results.");
    return Ok{};
  }

  // Call before using any of them.
  Result<> CheckUsable(const Caller& caller) const {
    PARLOUR_TRY(CheckPresent());
    return CheckMayBlock(caller);
  }
};

}  // namespace parlour
