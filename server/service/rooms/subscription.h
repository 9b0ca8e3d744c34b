// Keeps a watcher subscribed to a room, and counts towards its player's limit on streams.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "server/service/players/players.h"
#include "server/service/rooms/live_room.h"

namespace parlour {

// It exists before its room is attached, because a closed room must first be loaded.
class Subscription {
 public:
  explicit Subscription(std::unique_ptr<StreamSlot> slot) : slot_(std::move(slot)) {}
  Subscription(const Subscription&) = delete;
  Subscription& operator=(const Subscription&) = delete;
  ~Subscription();

  Result<> Attach(std::shared_ptr<LiveRoom> room, std::shared_ptr<Watcher> watcher,
                  const v1::WatchRoomRequest& request);

  // Call once to start, and again whenever an update has been written.
  void Ready();

  // After this subscription ends, the player stays present until their next poll is due.
  void ExpectAnother() { expects_another_ = true; }

  const std::shared_ptr<PlayerSession>& session() const { return slot_->session(); }

  // Empty until the room is attached.
  std::string room_id();

 private:
  std::unique_ptr<StreamSlot> slot_;
  std::mutex mutex_;
  std::shared_ptr<LiveRoom> room_;
  Feed::Handle cursor_;
  bool ready_ = false;
  bool expects_another_ = false;
};

}  // namespace parlour
