#include "server/service/admin/all_rooms.h"

#include <future>

#include "server/service/rooms/replies.h"

namespace parlour {

Result<int> ActInRooms(Clock& clock, const Directory::Rooms& rooms,
                       const LiveRoom::Command& command) {
  struct Progress {
    std::atomic<std::size_t> waiting;
    std::atomic<int> open = 0;
    std::atomic<bool> failed = false;
    std::promise<void> done;
  };
  if (rooms.empty()) return 0;
  const auto progress = std::make_shared<Progress>(rooms.size());
  const std::future<void> done = progress->done.get_future();
  for (const auto& room : rooms) {
    room->Act({}, {}, command, [progress](const Outcome& outcome) {
      if (outcome) ++progress->open;
      if (!outcome && outcome.error().reason == reason::kStorageFailed) progress->failed = true;
      if (--progress->waiting == 0) progress->done.set_value();
    });
  }
  // A large room commits on a timer, and timers do not fire once the server is stopping.
  if (!clock.Await(done, std::chrono::seconds(10)) || progress->failed) return StorageFailed();
  return progress->open.load();
}

}  // namespace parlour
