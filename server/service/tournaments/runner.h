// Keeps the tournaments that are in use in memory, stores their changes, and keeps their rooms in
// step.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/service/context.h"
#include "server/service/tournaments/match_rooms.h"
#include "server/service/tournaments/progress.h"
#include "server/service/tournaments/snapshot.h"

namespace parlour {

// A pairing is stored with its room's id before that room is made, and its result is read from the
// closed room. So after a crash at any moment, the same steps make no match twice and count each
// result once.
class TournamentRunner {
 public:
  // Null stands for a tournament that does not exist.
  using Snapshot = std::shared_ptr<const tournament::Snapshot>;
  // `gone` also holds the entrants who are no longer members of the tournament's group.
  using Change = std::function<Result<>(StoredTournament&)>;

  explicit TournamentRunner(const ServiceContext& context);

  // Soon runs each tournament that is in play, and reads the names again in any that is in memory.
  // With a player's id, it does only the second, and only in that player's tournaments.
  Result<> Review(const std::string& player = "");

  // Blocks, while it holds this tournament's own mutex. Collects new results, applies the change,
  // pairs what is due, stores all that, and then makes and stops rooms.
  Result<Snapshot> Run(const std::string& code, const Change& change = {});

  // It does not block. Null if the tournament must be run first.
  Snapshot Cached(const std::string& code);

  // Calls `reply` once the tournament is no longer at this revision, or else after `longest`.
  void AwaitChange(const std::string& code, const Snapshot& seen, Time longest,
                   Reply<Snapshot> reply);

  // Gives this refusal to the calls that wait, and to all later ones.
  void Stop(const Refusal& refusal);
  void EvictIdle();

 private:
  struct Entry {
    std::mutex running;  // Guards the next two.
    std::optional<StoredTournament> stored;
    tournament::Waits waits;

    // The runner's `mutex_` guards the rest.
    Snapshot snapshot;
    int reviews_asked = 0;
    int reviews_done = 0;
    bool queued = false;
    Deadline timer;
    Time last_used{};
    std::map<std::int64_t, Reply<Snapshot>> waiters;
  };

  std::shared_ptr<Entry> EntryOf(const std::string& code);
  Result<Snapshot> RunOnce(const std::string& code, const Change& change,
                           tournament::RoomsToStop& to_stop);
  // These two need the entry's mutex. After a failure, the entry must be loaded again.
  Result<Snapshot> Load(Entry& entry, const std::string& code, Snapshot cached, bool review) const;
  Result<Snapshot> AdvanceAndStore(Entry& entry, const Snapshot& before, bool review) const;
  void FollowPeople(StoredTournament& stored) const;
  void RunSoon(const std::string& code);
  void RunAt(const std::string& code, Time when);

  ServiceContext context_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
  std::int64_t last_waiter_ = 0;
  std::optional<Refusal> stopped_;
};

}  // namespace parlour
