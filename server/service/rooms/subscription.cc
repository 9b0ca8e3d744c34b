#include "server/service/rooms/subscription.h"

namespace parlour {

Subscription::~Subscription() {
  if (!room_) return;
  room_->Unsubscribe(cursor_, session()->player.id(),
                     std::chrono::seconds(expects_another_ ? 2 : 0));
}

Result<> Subscription::Attach(std::shared_ptr<LiveRoom> room, std::shared_ptr<Watcher> watcher,
                              const v1::WatchRoomRequest& request) {
  auto cursor = room->Subscribe(std::move(watcher), *session(), request);
  PARLOUR_TRY(cursor);
  std::unique_lock lock(mutex_);
  room_ = std::move(room);
  cursor_ = *std::move(cursor);
  const bool ready = ready_;
  lock.unlock();
  if (session()->usage->revoked)
    return SignedOut();  // Its other streams were ended before this one began.
  if (ready) room_->Ready(cursor_);
  return Ok{};
}

void Subscription::Ready() {
  std::unique_lock lock(mutex_);
  ready_ = true;
  if (!room_) return;
  lock.unlock();
  room_->Ready(cursor_);
}

std::string Subscription::room_id() {
  const std::scoped_lock lock(mutex_);
  return room_ ? room_->id() : "";
}

}  // namespace parlour
