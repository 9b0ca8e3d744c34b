// Delivers a room's committed events to its watchers, each at its own pace.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/room/state.h"
#include "server/service/journal.h"
#include "server/service/reply.h"
#include "server/service/rooms/watcher.h"

namespace parlour {

inline constexpr Time kHeartbeat = std::chrono::seconds(15);

inline Result<> CheckAfterRevision(std::int64_t after, std::int64_t latest) {
  if (after >= 0 && after <= latest) return Ok{};
  return Refuse(reason::kBadRequest, "after_revision must be from 0 to the room's revision, {}.",
                latest);
}

// Each watcher has a cursor into the room's history rather than a queue, so a slow watcher holds
// only the write that is in flight. Recent events are serialised once for all watchers, and older
// ones are read from the journal. The room's mutex guards everything here.
class Feed {
 public:
  // The server's clock times heartbeats and slow writes. The room's clock is shown in views.
  struct Now {
    Time server;
    Time room;
  };

  Feed(Journal& journal, const room::State& committed, int backlog)
      : journal_(journal), state_(committed), backlog_(backlog) {}

  // Nothing is sent until the watcher is ready.
  void Add(std::shared_ptr<Watcher> watcher, std::string viewer, std::int64_t after,
           bool events_only);
  void Remove(const Watcher& watcher);

  // Sends the watcher its next update. If there is none, gives the time of its next heartbeat.
  Deadline Ready(const Watcher& watcher, Now now, Effects& effects);

  // Takes records that have just been applied to the committed state.
  void Publish(std::span<const Record> records, Now now, Effects& effects);

  // Sends the updates and heartbeats that are due, and ends the streams that are not being read.
  void SendDue(Now now, Effects& effects);

  // The earliest time at which any watcher may need a heartbeat.
  Time NextHeartbeat(Time now) const;

  void EndAll(const Refusal& refusal, Effects& effects);

  bool empty() const { return cursors_.empty(); }
  bool IsWatchedBy(const std::string& player) const;

  // Counts the streams of those who are not members of `room`, except one player's.
  int CountOnlookers(const room::State& room, const std::string& except = "") const;

 private:
  // An event as serialised WatchRoomResponses, which merge when they are concatenated.
  struct EncodedEvent {
    std::int64_t revision = 0;
    std::string player;
    std::string open;
    std::string own;  // Empty if the player sees what everybody does.
  };

  struct Cursor {
    std::shared_ptr<Watcher> watcher;  // Null once the stream has ended.
    std::string viewer;
    bool events_only = false;
    std::int64_t sent = 0;
    bool writing = true;
    std::optional<Time> wrote_at;
    std::int64_t head_at_write = 0;
    std::optional<std::int64_t> last;  // The stream ends after this revision.
    Result<> ending = Ok{};
  };

  static EncodedEvent Encode(const Record& record);
  static Time HeartbeatAt(Time wrote_at);
  static void End(Cursor& cursor, Result<> how, Effects& effects);

  void SendDue(Cursor& cursor, Now now, Effects& effects);
  Result<std::string> NextUpdate(Cursor& cursor, Time room_now);
  void Prune();

  Journal& journal_;
  const room::State& state_;
  int backlog_;
  std::vector<Cursor> cursors_;
  std::deque<EncodedEvent> recent_;
};

}  // namespace parlour
