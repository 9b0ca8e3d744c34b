// One room in memory: runs its rules, commits what they decide, and only then tells anyone.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "server/room/state.h"
#include "server/service/clock.h"
#include "server/service/journal.h"
#include "server/service/limits.h"
#include "server/service/reply.h"
#include "server/service/rooms/bots.h"
#include "server/service/rooms/directory.h"
#include "server/service/rooms/feed.h"
#include "server/service/rooms/idempotency_cache.h"
#include "server/service/rooms/presence_tracker.h"

namespace parlour {

// What all the rooms of a host share.
struct RoomContext {
  Journal& journal;
  Clock& clock;
  Random& random;
  Limits limits;
  Directory directory;
  IdempotencyCache receipts;
};

// The state is held twice. Rules run against the one that is ahead; every view comes from the one
// that is committed. A failed commit copies the second over the first.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  using Command = std::function<Result<Decision>(const room::State& state, Time now)>;
  using Answer = Reply<v1::SubmitMoveResponse>;

  // The state of a new room has only its id.
  LiveRoom(RoomContext& context, room::State state);

  // Starts the timer of a room that was loaded from the journal.
  void Resume();

  // Makes the first record of a new room.
  void Open(const std::string& caller, const RequestKey& key, Decision creation, Answer answer);

  // Runs a command, or recognises a repeat. Even a refusal waits until the state that it rests on
  // is committed.
  void Act(const v1::Player& player, const RequestKey& key, const Command& command, Answer answer);

  // Lets a player read the room or refuses, and counts the call as a sign of life.
  Result<> Visit(const v1::Player& player);

  Result<v1::Room> View(const v1::Player& viewer);

  // Gives what `read` makes of the committed state.
  template <typename Reading>
  auto Read(const Reading& read) {
    const std::scoped_lock lock(mutex_);
    return read(std::as_const(committed_));
  }

  // The same of the state that is ahead, which may yet be undone and so must be shown to nobody.
  template <typename Reading>
  auto ReadAhead(const Reading& read) {
    const std::scoped_lock lock(mutex_);
    return read(std::as_const(ahead_));
  }

  const std::string& id() const { return id_; }

  Result<> Follow(std::shared_ptr<Watcher> watcher, const v1::Player& player,
                  const v1::WatchRoomRequest& request);
  void Ready(const Watcher& watcher);
  void Unfollow(const Watcher& watcher, const std::string& player);
  void EndStreams(const Refusal& refusal);

 private:
  // Records on their way to the journal, and the answers that wait for them.
  struct Batch {
    Records records;
    std::vector<std::pair<Answer, Result<v1::SubmitMoveResponse>>> answers;
  };

  // Runs `work` under the mutex, sends off what it staged, and then runs its effects.
  template <typename Work>
  void Locked(const Work& work);

  Feed::Now Now() const;
  Result<v1::SubmitMoveResponse> Run(const v1::Player& player, const RequestKey& key,
                                     const Command& command);
  v1::SubmitMoveResponse Accept(const std::string& caller, const RequestKey& key, Decision decision,
                                Time now);
  void Hear(const v1::Player& player, Feed::Now now);
  void Stage(Records records, Time now);
  void Settle(Time now);
  void Flush();
  const Records& HandOver();
  void Commit(Batch batch, Effects& effects);
  void RollBack(const Batch& failed, Effects& effects);
  void Tick(Effects& effects);
  void WakeBy(Time when);
  void NudgeBots();

  RoomContext& context_;
  const std::string id_;
  const Time clock_offset_;  // The host's clock less the room's.

  std::mutex mutex_;
  room::State committed_;
  room::State ahead_;
  Batch gathering_;
  bool appending_ = false;
  std::optional<Batch> in_flight_;  // Once the journal has taken it.
  Feed feed_;
  PresenceTracker presence_;
  std::shared_ptr<Bots> bots_;  // Null until the room has one.
  Time last_activity_;
  Deadline wake_at_;
  Time quiet_until_{};  // After a failed commit, the timer leaves the journal alone until then.
};

}  // namespace parlour
