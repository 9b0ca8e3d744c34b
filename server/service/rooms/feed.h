// Delivers a room's committed events to its watchers, each at its own pace.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/room/view.h"
#include "server/service/journal.h"
#include "server/service/reply.h"
#include "server/service/rooms/watcher.h"

namespace parlour {

inline constexpr Time kHeartbeat = std::chrono::seconds(15);

inline Result<> CheckAfterRevision(std::int64_t after, std::int64_t latest) {
  if (after >= 0 && after <= latest) return Ok{};
  return Refuse(reason::kBadRequest,
                "after_revision must be from 0 to the room's revision, {revision}.",
                "revision"_a = latest);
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

  struct Cursor;
  using Handle = std::shared_ptr<Cursor>;

  // The events that follow a revision, as a serialised WatchRoomResponse.
  struct Page {
    std::string bytes;
    std::int64_t last = 0;
  };

  // Asks for ReadPage to be run without the room's mutex, and for its result to be given to Loaded.
  struct PageRequest {
    Handle cursor;
    std::string viewer;
    std::int64_t after = 0;
    std::int64_t last = 0;
    Names names;
  };
  using PageLoader = std::function<void(PageRequest)>;
  // Takes the id of the token with which a stream was opened.
  using TokenFilter = std::function<bool(std::size_t)>;

  Feed(const room::State& committed, int backlog, PageLoader load)
      : state_(committed), backlog_(backlog), load_(std::move(load)) {}

  // Nothing is sent until the watcher is ready.
  Handle Add(std::shared_ptr<Watcher> watcher, std::string viewer, std::size_t token_id,
             std::int64_t after, bool events_only);
  void Remove(const Handle& cursor);

  // Sends the watcher its next update. If there is none, gives the time of its next heartbeat.
  Deadline Ready(const Handle& cursor, Now now, Effects& effects);

  // Slow, and needs no mutex.
  static Result<Page> ReadPage(Journal& journal, const std::string& room,
                               const PageRequest& request);
  void Loaded(const Handle& cursor, Result<Page> page, Now now, Effects& effects);

  // Takes records that have just been applied to the committed state.
  void Publish(std::span<const Record> records, Now now, Effects& effects);

  // Sends the updates and heartbeats that are due, and ends the streams that are not being read.
  void SendDue(Now now, Effects& effects);

  // The earliest time at which any watcher may need a heartbeat.
  Time NextHeartbeat(Time now) const;

  // Ends one player's streams, or everybody's if `player` is empty.
  void EndAll(const Refusal& refusal, const std::string& player, Effects& effects,
              const TokenFilter& only = {});
  // Ends the streams of the viewers whom `check` refuses, unless they are ending already.
  void EndRefused(const std::function<Result<>(const std::string&)>& check, Effects& effects);

  bool empty() const { return cursors_.empty(); }
  int size() const { return static_cast<int>(cursors_.size()); }
  bool IsWatchedBy(const std::string& player) const;
  std::set<std::string> Viewers() const;

  // Counts the streams of those who are not members of `room`, except one player's.
  int CountOnlookers(const room::State& room, const std::string& except = "") const;

 private:
  // An event as a serialised field of a WatchRoomResponse.
  struct EncodedEvent {
    std::int64_t revision = 0;
    std::string player;
    std::string open;
    std::string own;  // Empty if the player sees what everybody does.
  };

  EncodedEvent Encode(const Record& record) const;
  static Time HeartbeatAt(Time wrote_at);
  static void End(Cursor& cursor, Result<> how, Effects& effects);

  void SendDue(const Handle& handle, Now now, Effects& effects);
  Page RecentPage(const Cursor& cursor, std::int64_t last) const;
  void Send(Cursor& cursor, Page page, Now now, Effects& effects);
  void Prune();

  const room::State& state_;
  int backlog_;
  PageLoader load_;
  std::vector<Handle> cursors_;
  std::vector<EncodedEvent> recent_;
  std::optional<room::ViewEncoder> views_;
};

}  // namespace parlour
