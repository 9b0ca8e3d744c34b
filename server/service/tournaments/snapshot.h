// A tournament as it stood after one change. It never changes, so any thread may read it.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/service/tournaments/tournament_store.h"

namespace parlour::tournament {

// It shares the rounds that have not changed with the snapshot before it, and knows the revision at
// which each entrant and pairing last changed.
class Snapshot {
 public:
  // The first. No revision of another load of the tournament should be near `revision`.
  Snapshot(const v1::Tournament& tournament, std::int64_t revision);

  // Null if nothing has changed. `open_rooms` holds the ids of the rooms that can be joined.
  // `resend` counts every entrant and latest pairing as changed, for viewers whose rights may have.
  std::shared_ptr<const Snapshot> Next(const v1::Tournament& tournament,
                                       std::set<std::string> open_rooms, bool resend) const;

  // What to store to get from `before` to this. Nothing if only what is not stored has changed.
  std::optional<TournamentUpdate> UpdateSince(const Snapshot& before) const;

  // With its standings, and without its rounds.
  const v1::Tournament& head() const { return head_; }
  std::int64_t revision() const { return revision_; }
  bool HasHad(std::int64_t revision) const {
    return revision >= first_revision_ && revision <= revision_;
  }
  // The entrant's match in the latest round, or null.
  const v1::Pairing* MatchOf(int entrant) const;

  // Both hide the rooms in play that the viewer may not watch.
  v1::Tournament Whole(const std::string& viewer, bool organises) const;
  v1::WatchTournamentResponse ChangesAfter(std::int64_t revision, const std::string& viewer,
                                           bool organises) const;

 private:
  struct Round {
    v1::TournamentRound round;
    std::vector<std::int64_t> changed_at;  // By pairing.
    std::int64_t last_changed_at = 0;
  };

  // Returns whether anything changed.
  bool TakeRounds(const v1::Tournament& tournament, bool resend);
  bool TakeHead(const v1::Tournament& tournament, bool resend);

  std::int64_t first_revision_;
  std::int64_t revision_;
  v1::Tournament stored_head_;  // Without standings.
  v1::Tournament head_;
  std::vector<std::int64_t> entrant_changed_at_;
  std::vector<std::shared_ptr<const Round>> rounds_;
  std::set<std::string> open_rooms_;
};

}  // namespace parlour::tournament
