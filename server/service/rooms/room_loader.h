// Loads rooms from the journal: live ones at start-up, and closed ones on request.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "server/service/rooms/live_room.h"

namespace parlour {

class RoomLoader {
 public:
  explicit RoomLoader(RoomContext& context) : context_(context) {}

  // Puts the live rooms in the directory and starts their clocks. A damaged room is left out, and
  // stays in the journal as it is. After any other failure, no room is loaded.
  Result<> LoadLiveRooms();

  // Null unless the room was loaded lately.
  std::shared_ptr<LiveRoom> CachedClosed(const std::string& id);

  // Slow. Null if no closed room has this id.
  Result<std::shared_ptr<LiveRoom>> LoadClosed(const std::string& id);

  void EmptyCache();
  // Empties the cache, and deletes old history.
  void Prune();

 private:
  RoomContext& context_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<LiveRoom>>
      closed_rooms_;  // Cached, so that paging replays a room once.
};

}  // namespace parlour
