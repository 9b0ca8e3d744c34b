// Owns the services that implement the API's calls, and the state that they share. It serves no
// call itself, and knows no transport.
#pragma once

#include <string>
#include <tuple>

#include "server/service/admin/admin_service.h"
#include "server/service/groups/group_service.h"
#include "server/service/players/account_service.h"
#include "server/service/puzzles/puzzle_service.h"
#include "server/service/results/results_service.h"
#include "server/service/rooms/room_service.h"
#include "server/service/teaching/teaching_service.h"
#include "server/service/tournaments/tournament_service.h"
#include "server/service/training/training_service.h"

namespace parlour {

// Safe to call from any thread. Its clock and journal must stop calling back before it is
// destroyed. Calls that write take a Reply, and calls that only read return their response.
class GameService {
 public:
  GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
              std::string server_password = "", AlertPolicy alerts = {}, Stores stores = {});

  template <typename Part>
  Part& part() {
    return std::get<Part>(parts_);
  }
  Authorizer& authorizer() { return authorizer_; }

  // Loads the journal's live rooms, and starts the timers.
  Result<> Start();

  // Replaces the settings that can change while it serves. Call it from one thread.
  void Reconfigure(const Limits& limits, std::string server_password);
  const ServiceContext& context() const { return shared_; }
  // Ends every stream and refuses further calls.
  void Stop();

  // How many changes to rooms were dropped for breaking an invariant. Any at all means a bug.
  int broken_invariants() const { return context_.broken_invariants; }

 private:
  // Drops idle cache entries and old history, every 30 seconds.
  void CleanUp();

  RoomContext context_;
  Throttle throttle_;
  Players players_;
  RoomLoader loader_;
  const AlertPolicy alerts_;
  const Stores stores_;
  Authorizer authorizer_{players_, throttle_, context_.slow_work, [this](const Caller& caller) {
                           return part<AdminService>().CheckToken(caller);
                         }};
  const ServiceContext shared_{context_,    loader_, players_, throttle_,
                               authorizer_, alerts_, stores_};
  std::tuple<AccountService, AdminService, GroupService, PuzzleService, ResultsService, RoomService,
             TeachingService, TournamentService, TrainingService>
      parts_{shared_, shared_, shared_, PuzzleService(), shared_,
             shared_, shared_, shared_, shared_};
};

}  // namespace parlour
