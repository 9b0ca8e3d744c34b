// One room in memory. It runs the rules, commits the resulting records, and only then replies and
// publishes them.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "server/room/state.h"
#include "server/service/clock.h"
#include "server/service/groups/rosters.h"
#include "server/service/journal.h"
#include "server/service/limits.h"
#include "server/service/players/players.h"
#include "server/service/reply.h"
#include "server/service/rooms/bots.h"
#include "server/service/rooms/directory.h"
#include "server/service/rooms/feed.h"
#include "server/service/rooms/idempotency_cache.h"
#include "server/service/rooms/presence_tracker.h"
#include "server/service/slow_work.h"

namespace parlour {

// What all the rooms of a server share.
struct RoomContext {
  Journal& journal;
  Clock& clock;
  Random& random;
  LiveLimits limits;
  Directory directory;
  Rosters rosters;
  IdempotencyCache idempotency;
  SlowWork slow_work{clock};
  std::atomic<int> broken_invariants = 0;
  std::mutex creating;  // Makes choosing a code and checking limits and repeats atomic.
  // Called once a tournament's room has closed, with the tournament's code. Set it before any room
  // exists.
  std::function<void(const std::string&)> on_tournament_room_closed;
  // Blocks. Call with an empty id once anybody may have lost the right to be in a tournament, or
  // with a player's id once only their name has changed.
  std::function<Result<>(const std::string&)> review_tournaments;
};

// A busy room holds its state twice. Rules run against `uncommitted()`, which includes the records
// that are still being written. Every view comes from `committed_`. A failed commit resets the
// first to the second.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  using Command = std::function<Result<Decision>(const room::State& state, Time now)>;
  using Answer = Reply<v1::SubmitMoveResponse>;

  // The state of a new room has only its id and its group.
  // A closed room that is loaded has its own cache of answers.
  LiveRoom(RoomContext& context, const room::State& state,
           std::unique_ptr<IdempotencyCache> closed_answers = nullptr);

  // Starts the timer of a room that was loaded from the journal.
  void Resume();

  // Makes the first record of a new room.
  void Open(const std::string& caller, const RequestKey& key, Decision creation, Answer answer);

  // Runs a command, or answers a repeated request from the cache. Even a refusal is sent only once
  // the state that caused it is committed.
  void Act(const v1::Player& player, const RequestKey& key, const Command& command, Answer answer);

  // Checks that the player may read the room, and counts the call as activity for their presence.
  Result<> NoteRead(const v1::Player& player);

  Result<v1::Room> View(const v1::Player& viewer);
  v1::RoomSummary Summary();

  // Calls `read` with the committed state, and returns its result.
  template <typename Reading>
  auto Read(const Reading& read) {
    const std::scoped_lock lock(mutex_);
    return read(std::as_const(committed_));
  }

  // The same for the uncommitted state. That may be rolled back, so it must be shown to nobody.
  template <typename Reading>
  auto ReadUncommitted(const Reading& read) {
    const std::scoped_lock lock(mutex_);
    return read(uncommitted());
  }

  const std::string& id() const { return id_; }
  const std::string& group() const { return group_; }

  // Call only from inside a Command, which runs under the room's mutex.
  int CountOnlookersBesides(const v1::Player& player) const {
    return feed_.CountOnlookers(uncommitted(), player.id());
  }

  Result<Feed::Handle> Subscribe(std::shared_ptr<Watcher> watcher, const PlayerSession& session,
                                 const v1::WatchRoomRequest& request);
  void Ready(const Feed::Handle& cursor);
  // The player counts as present for `linger` more.
  void Unsubscribe(const Feed::Handle& cursor, const std::string& player, Time linger);
  // The ids of the players who have a stream open.
  std::set<std::string> Viewers() {
    const std::scoped_lock lock(mutex_);
    return feed_.Viewers();
  }
  // Ends one player's streams, or by default everybody's.
  void EndStreams(const Refusal& refusal, const std::string& player = "",
                  const Feed::TokenFilter& only = {});
  // Ends the streams of those who may no longer read the room.
  void EndUnreadableStreams();

 private:
  // Records on their way to the journal, and the answers that wait for them.
  struct Batch {
    Records records;
    std::vector<std::pair<Answer, Result<v1::SubmitMoveResponse>>> answers;
  };

  // Runs `work` under the mutex, starts committing its records, then unlocks and runs its effects.
  template <typename Work>
  void Locked(const Work& work);

  // Runs `change`. If it breaks an invariant, its records are dropped and this gives false.
  template <typename Change>
  bool Checked(const Change& change);

  const room::State& uncommitted() const { return ahead_ ? *ahead_ : committed_; }
  room::State& MutableUncommitted() {
    return ahead_ ? *ahead_ : *(ahead_ = std::make_unique<room::State>(committed_));
  }

  Feed::Now Now() const;
  Result<> CheckMayRead(const std::string& viewer) const;
  Result<v1::SubmitMoveResponse> Run(const v1::Player& player, const RequestKey& key,
                                     const Command& command, Time arrived);
  // A match is rated for those who are present, so presence is brought up to the moment before one
  // starts. If that changes anything, this returns true and the records must be decided again.
  bool NoteAbsenceBefore(const Records& records, Time now);
  v1::SubmitMoveResponse Accept(const std::string& caller, const RequestKey& key, Decision decision,
                                Time now);
  void NoteActivity(const v1::Player& player, Feed::Now now);
  void ApplyUncommitted(Records records, Time now);
  void RunDueSteps(Time now);
  void Flush();
  const Records& TakeBatch();
  void Commit(Batch batch, Effects& effects);
  void RollBack(const Batch& failed, Effects& effects);
  void Withdraw(std::span<const Record> records);
  void CountSeat(const std::string& player);
  void Tick(Effects& effects);
  void WakeBy(Time when);
  void WakeBots();
  void LoadPage(const Feed::PageRequest& request);

  RoomContext& context_;
  const std::string id_;
  const std::string group_;
  const std::unique_ptr<IdempotencyCache> closed_answers_;
  const Time clock_offset_;  // The server's clock minus the room's.

  std::mutex mutex_;
  room::State committed_;
  std::unique_ptr<room::State>
      ahead_;  // Copied at the first change, and dropped when the room is quiet.
  Batch next_batch_;
  bool appending_ = false;
  std::optional<Batch> in_flight_;  // Once the journal has taken it.
  Feed feed_;
  PresenceTracker presence_;
  std::shared_ptr<Bots> bots_;  // Null until the room has one.
  Time last_activity_;
  Time last_append_{};
  Deadline wake_at_;
  Time retry_at_{};  // After a failed commit, the timer does not fire before this.
};

}  // namespace parlour
