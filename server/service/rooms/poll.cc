// The call that waits for a room's next update, for a client that cannot keep a stream open.
#include "server/service/rooms/room_service.h"

namespace parlour {
namespace {

// It is short because the server learns that a polling client has gone only when it fails to call
// again.
constexpr Time kLongestPoll = std::chrono::seconds(5);

// A watcher that answers one call with one update. It keeps its own subscription until then.
class Poll final : public Watcher {
 public:
  Poll(std::optional<std::int64_t> after, Reply<v1::PollRoomResponse> reply)
      : after_(after), reply_(std::move(reply)) {}

  void Start(const std::shared_ptr<Subscription>& subscription) {
    subscription->ExpectAnother();
    {
      const std::scoped_lock lock(mutex_);
      if (!reply_) return;
      subscription_ = subscription;
    }
    subscription->Ready();
  }

  void Send(std::string update, std::int64_t revision) override {
    if (revision == after_) {
      std::unique_lock lock(mutex_);
      const auto subscription = subscription_;
      lock.unlock();
      if (subscription) subscription->Ready();
      return;
    }
    v1::PollRoomResponse response;
    static_cast<void>(response.mutable_update()->ParseFromString(update));  // The feed wrote it.
    Answer(std::move(response));
  }

  void End(Result<> how) override {
    Answer(how ? Result<v1::PollRoomResponse>(v1::PollRoomResponse()) : how.error());
  }

  void TimeOut(LiveRoom& room, const v1::Player& viewer) {
    if (const std::scoped_lock lock(mutex_); !reply_) return;
    const auto view = room.View(viewer);
    v1::PollRoomResponse response;
    response.mutable_update()->set_revision(after_.value_or(0));
    if (view) *response.mutable_update()->mutable_room() = *view;
    Answer(view ? Result<v1::PollRoomResponse>(response) : view.error());
  }

 private:
  void Answer(Result<v1::PollRoomResponse> response) {
    std::unique_lock lock(mutex_);
    const auto reply = std::exchange(reply_, nullptr);
    auto subscription = std::move(subscription_);
    lock.unlock();
    subscription.reset();
    if (reply) reply(std::move(response));
  }

  const std::optional<std::int64_t> after_;
  std::mutex mutex_;
  Reply<v1::PollRoomResponse> reply_;  // Null once it has answered.
  std::shared_ptr<Subscription> subscription_;
};

}  // namespace

void RoomService::PollRoom(const Caller& caller, const v1::PollRoomRequest& request,
                           Reply<v1::PollRoomResponse> reply) {
  const auto live = finder_.FindReadable(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  v1::WatchRoomRequest watch;
  watch.set_room((*live)->id());
  std::optional<std::int64_t> after;
  if (request.has_after_revision())
    watch.set_after_revision(after.emplace(request.after_revision()));
  const auto poll = std::make_shared<Poll>(after, std::move(reply));
  const auto subscription = WatchRoom(caller, watch, poll);
  subscription ? poll->Start(*subscription) : poll->End(subscription.error());
  context_.rooms.clock.At(
      context_.rooms.clock.Now() + kLongestPoll,
      [poll, room = *live, viewer = caller.player()] { poll->TimeOut(*room, viewer); });
}

}  // namespace parlour
