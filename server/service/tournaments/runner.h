// Keeps the rooms of tournaments in step with what is stored about them.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "server/service/context.h"

namespace parlour {

// A pairing is stored with its room's id before that room is made, and its result is read from the
// closed room. So after a crash at any moment, the same steps make no match twice and count each
// result once.
class TournamentRunner {
 public:
  using Change = std::function<Result<>(v1::Tournament&)>;

  explicit TournamentRunner(const ServiceContext& context);

  // Soon runs each tournament that is in play. That takes them up after a start, and withdraws any
  // entrant who has lost their place.
  Result<> RunAllSoon();

  // Blocks. Collects new results, applies the change, pairs what is due, stores all that, and then
  // makes and closes rooms. Gives nothing if there is no such tournament.
  Result<std::optional<v1::Tournament>> Run(const std::string& code, const Change& change);

  // The latest state of an unfinished tournament that has been run lately, or null. It does not
  // block, and its names may be out of date.
  std::shared_ptr<const v1::Tournament> Cached(const std::string& code);

 private:
  void RunSoon(const std::string& code);
  void RunAfter(const std::string& code, Time delay);
  void RunNow(const std::string& code);
  bool HasDeletedGroup(const v1::Tournament& tournament) const;
  void FollowPeople(v1::Tournament& tournament, const std::set<std::string>& gone) const;
  Result<> CollectResults(v1::Tournament& tournament) const;
  void UpdateRooms(const v1::Tournament& tournament);
  void Cache(const std::string& code, const std::optional<v1::Tournament>& tournament);

  ServiceContext context_;
  std::mutex running_;
  std::mutex mutex_;  // Guards what follows.
  std::map<std::string, std::shared_ptr<const v1::Tournament>> cache_;
  std::set<std::string> queued_;
  std::map<std::string, Time> timers_;
};

}  // namespace parlour
