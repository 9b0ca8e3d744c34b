#include "server/service/admin/all_rooms.h"

#include <future>

#include "server/service/rooms/replies.h"

namespace parlour {

Result<int> ActInRooms(const Directory::Rooms& rooms, const LiveRoom::Command& command) {
  std::vector<std::future<Outcome>> outcomes;
  for (const auto& room : rooms) {
    const auto promise = std::make_shared<std::promise<Outcome>>();
    outcomes.push_back(promise->get_future());
    room->Act({}, {}, command, [promise](const Outcome& outcome) { promise->set_value(outcome); });
  }
  // A large room commits on a timer, and timers do not fire once the server is stopping.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  int open = 0;
  for (auto& future : outcomes) {
    if (future.wait_until(deadline) != std::future_status::ready) return StorageFailed();
    const Outcome outcome = future.get();
    if (!outcome && outcome.error().reason == reason::kStorageFailed) return outcome.error();
    if (outcome) ++open;
  }
  return open;
}

}  // namespace parlour
