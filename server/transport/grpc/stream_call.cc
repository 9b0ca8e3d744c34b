#include "server/transport/grpc/stream_call.h"

#include <mutex>

namespace parlour::rpc {
namespace {

class WatchCall final : public Watcher, public std::enable_shared_from_this<WatchCall> {
 public:
  WatchCall(Queues& queues, RoomService& service, GameService& host)
      : queues_(queues),
        queue_(queues.ForStream()),
        main_hold_(queues.main()),
        hold_(queue_),
        service_(service),
        host_(host) {}

  void Await() {
    context_.AsyncNotifyWhenDone(done_.Begin(shared_from_this()));
    service_.RequestWatchRoom(&context_, &request_, &writer_, queue_.get(), queues_.arrivals(),
                              started_.Begin(shared_from_this()));
  }

  void Send(std::string update) override {
    const std::scoped_lock lock(mutex_);
    if (ended_) return;
    writing_ = true;
    queue_.Dispatch(
        [this, bytes = grpc::Slice(update), written = written_.Begin(shared_from_this())] {
          writer_.Write(grpc::ByteBuffer(&bytes, 1), written);
        });
  }

  void End(Result<> how) override {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(ended_, true)) return;
    if (writing_) {
      context_.TryCancel();
    } else {
      writer_.Finish(how ? grpc::Status::OK : StatusOf(how.error(), context_),
                     finished_.Begin(shared_from_this()));
    }
  }

 private:
  void Started(bool ok) {
    if (!ok) {
      done_.Abandon();  // A call that never started is never done.
      return;
    }
    AwaitWatch(queues_, service_, host_);
    queues_.NoteStreams(1);
    auto opened = Subscribe();
    if (!opened) {
      End(opened.error());
      return;
    }
    const std::shared_ptr<Subscription> subscription = *std::move(opened);
    {
      const std::scoped_lock lock(mutex_);
      if (ended_) return;
      subscription_ = subscription;
    }
    subscription->Ready();
  }

  Result<std::unique_ptr<Subscription>> Subscribe() {
    v1::WatchRoomRequest request;
    if (!grpc::SerializationTraits<v1::WatchRoomRequest>::Deserialize(&request_, &request).ok()) {
      return Refuse(reason::kBadRequest, "The request is not a WatchRoomRequest.");
    }
    return host_.WatchRoom(CallerOf(context_), request, shared_from_this());
  }

  void Written(bool ok) {
    std::shared_ptr<Subscription> subscription;
    {
      const std::scoped_lock lock(mutex_);
      writing_ = false;
      subscription = subscription_;
    }
    if (ok && subscription) subscription->Ready();
  }

  void Done(bool /*ok*/) {
    queues_.NoteStreams(-1);
    std::shared_ptr<Subscription> subscription;  // Dropped after the mutex, as it calls the room.
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    subscription.swap(subscription_);
  }

  Queues& queues_;
  Queue& queue_;
  Queue::Hold main_hold_;
  Queue::Hold hold_;
  RoomService& service_;
  GameService& host_;
  grpc::ServerContext context_;
  grpc::ByteBuffer request_;
  grpc::ServerAsyncWriter<grpc::ByteBuffer> writer_{&context_};
  Operation<WatchCall> started_{&WatchCall::Started};
  Operation<WatchCall> written_{&WatchCall::Written};
  Operation<WatchCall> finished_{nullptr};
  Operation<WatchCall> done_{&WatchCall::Done};

  std::mutex mutex_;
  std::shared_ptr<Subscription> subscription_;
  bool writing_ = false;
  bool ended_ = false;
};

}  // namespace

void AwaitWatch(Queues& queues, RoomService& service, GameService& host) {
  std::make_shared<WatchCall>(queues, service, host)->Await();
}

}  // namespace parlour::rpc
