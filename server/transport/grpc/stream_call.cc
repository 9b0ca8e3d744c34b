#include "server/transport/grpc/stream_call.h"

#include <grpcpp/impl/codegen/proto_utils.h>

#include <atomic>
#include <mutex>

namespace parlour::rpc {
namespace {

struct StreamMethod : Method {
  StreamHandler handler;
};

// One stream. Its pending operations own it.
class StreamCall final : public Watcher, public std::enable_shared_from_this<StreamCall> {
 public:
  explicit StreamCall(std::shared_ptr<const StreamMethod> method)
      : method_(std::move(method)),
        queue_(method_->queues.ForStream()),
        main_guard_(method_->queues.main()),
        guard_(queue_) {}

  void Accept() {
    context_.AsyncNotifyWhenDone(done_.Begin(shared_from_this()));
    method_->service.RequestAsyncBidiStreaming(method_->index, &context_, &stream_, queue_.get(),
                                               method_->queues.arrivals(),
                                               started_.Begin(shared_from_this()));
  }

  void Send(std::string update, std::int64_t /*revision*/) override {
    const std::scoped_lock lock(mutex_);
    if (ended_) return;
    writing_ = true;
    wrote_since_request_ = true;
    Tag* const read =
        std::exchange(read_is_due_, false) ? read_.Begin(shared_from_this()) : nullptr;
    queue_.Dispatch(
        [this, bytes = grpc::Slice(update), written = written_.Begin(shared_from_this()), read] {
          stream_.Write(grpc::ByteBuffer(&bytes, 1), written);
          if (read != nullptr) stream_.Read(&request_, read);
        });
  }

  void End(Result<> how) override {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(ended_, true)) return;
    if (writing_) {
      context_.TryCancel();
    } else {
      stream_.Finish(how ? grpc::Status::OK : StatusOf(how.error(), context_),
                     finished_.Begin(shared_from_this()));
    }
  }

 private:
  void Started(bool ok) {
    if (!ok) {
      done_.Abandon();  // gRPC never reports the end of a call that did not start.
      return;
    }
    std::make_shared<StreamCall>(method_)->Accept();
    if (method_->counts_as_activity) method_->queues.NoteStreams(1);
    stream_.Read(&request_, read_.Begin(shared_from_this()));
  }

  void Read(bool ok) {
    using google::protobuf::Message;
    if (!ok && opened_) return;  // The client has no more to send, but may go on reading.
    const std::unique_ptr<Message> request(method_->request_prototype.New());
    if (!ok || !grpc::SerializationTraits<Message>::Deserialize(&request_, request.get()).ok()) {
      End(Refuse(reason::kBadRequest, "The request is not a {type}.",
                 "type"_a = request->GetDescriptor()->name()));
      return;
    }
    const bool first = !std::exchange(opened_, true);
    if (first) Open(*request);
    const auto callbacks = Callbacks();
    if (!callbacks) return;
    requests_in_turn_ = wrote_since_request_.exchange(false) ? requests_in_turn_ + 1 : 0;
    first ? callbacks->on_writable() : callbacks->on_request(*request);
    if (callbacks->on_request) ReadNext();
  }

  // gRPC sends a packet of its own to reopen the client's window whenever a read starts, unless a
  // write has just carried that. So if the client waits for each answer, the read follows the next
  // write. Some reads start at once even so, to notice a client that has begun to send ahead.
  void ReadNext() {
    constexpr unsigned kReadsToCheckAfter = 16;
    if (requests_in_turn_ % kReadsToCheckAfter != 0) {
      const std::scoped_lock lock(mutex_);
      read_is_due_ = !wrote_since_request_;
      if (read_is_due_) return;
    }
    stream_.Read(&request_, read_.Begin(shared_from_this()));
  }

  void Open(const google::protobuf::Message& request) {
    auto opened = method_->handler(CallerOf(context_, method_->peers), request, shared_from_this());
    if (!opened) {
      End(opened.error());
      return;
    }
    const auto callbacks = std::make_shared<StreamCallbacks>(*std::move(opened));
    const std::scoped_lock lock(mutex_);
    if (!ended_) callbacks_ = callbacks;
  }

  // Null once the stream has ended.
  std::shared_ptr<StreamCallbacks> Callbacks() {
    const std::scoped_lock lock(mutex_);
    return ended_ ? nullptr : callbacks_;
  }

  void Written(bool ok) {
    {
      const std::scoped_lock lock(mutex_);
      writing_ = false;
    }
    if (const auto callbacks = Callbacks(); ok && callbacks) callbacks->on_writable();
  }

  void Done(bool /*ok*/) {
    if (method_->counts_as_activity) method_->queues.NoteStreams(-1);
    // Destroyed after the mutex is released, because ending a subscription locks its room.
    std::shared_ptr<StreamCallbacks> callbacks;
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    callbacks.swap(callbacks_);
  }

  std::shared_ptr<const StreamMethod> method_;
  Queue& queue_;
  Queue::WorkGuard main_guard_;
  Queue::WorkGuard guard_;
  grpc::ServerContext context_;
  grpc::ByteBuffer request_;
  bool opened_ = false;            // The first request has been read.
  unsigned requests_in_turn_ = 0;  // How many requests in a row have each come after a write.
  std::atomic<bool> wrote_since_request_ = false;
  grpc::ServerAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer> stream_{&context_};
  Operation<StreamCall> read_{&StreamCall::Read};
  Operation<StreamCall> started_{&StreamCall::Started};
  Operation<StreamCall> written_{&StreamCall::Written};
  Operation<StreamCall> finished_{nullptr};
  Operation<StreamCall> done_{&StreamCall::Done};

  std::mutex mutex_;
  std::shared_ptr<StreamCallbacks> callbacks_;
  bool read_is_due_ = false;  // It starts after the next write.
  bool writing_ = false;
  bool ended_ = false;
};

}  // namespace

void ServeStream(const Method& method, StreamHandler handler) {
  const auto shared =
      std::make_shared<const StreamMethod>(StreamMethod{method, std::move(handler)});
  for (int count = 0; count < kPendingAccepts; ++count)
    std::make_shared<StreamCall>(shared)->Accept();
}

}  // namespace parlour::rpc
