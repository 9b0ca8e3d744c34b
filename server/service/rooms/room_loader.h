// Rooms as the journal has them: bringing live ones back, and reading and expiring closed ones.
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

  // Puts every live room in the directory, or none, and starts their clocks.
  Result<> LoadLiveRooms();

  // Null if no closed room has this id.
  Result<std::shared_ptr<LiveRoom>> FindClosed(const std::string& id);

  // Lets go of closed rooms that were read lately, and expires old history.
  void Tidy();

 private:
  RoomContext& context_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<LiveRoom>> read_lately_;  // So that paging replays a room only once.
};

}  // namespace parlour
