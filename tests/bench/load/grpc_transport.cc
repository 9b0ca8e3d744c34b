// The load generator's gRPC streams and calls, on one thread.
#include <grpcpp/generic/generic_stub.h>

#include <deque>
#include <functional>
#include <list>

#include "tests/bench/load/player_client.h"
#include "tests/bench/load/transport.h"

namespace parlour::load {
namespace {

// What to do when an asynchronous operation completes. Its address is the operation's tag.
using Completion = std::function<void(bool ok)>;

using WallClock = std::chrono::system_clock;

void RequireOpen(bool ok) { Require(ok, "A stream ended."); }

class GrpcStreams final : public Transport {
 public:
  GrpcStreams(Receiver& receiver, bool play) : receiver_(receiver), play_(play) {}
  GrpcStreams(const GrpcStreams&) = delete;
  GrpcStreams& operator=(const GrpcStreams&) = delete;

  ~GrpcStreams() override {
    for (Stream& stream : streams_) stream.context.TryCancel();
    for (grpc::CompletionQueue& queue : queues_) {
      queue.Shutdown();
      void* tag = nullptr;
      for (bool ok = false; queue.Next(&tag, &ok);) continue;
    }
  }

  void Open(const PlayerClient& player, const v1::WatchRoomRequest& watch) override {
    const std::size_t index = streams_.size();
    Stream& stream = streams_.emplace_back(player);
    if (index / kStreamsInAQueue == queues_.size()) queues_.emplace_back();
    player.AddToken(stream.context);
    v1::PlayRequest open;
    *open.mutable_open() = watch;
    stream.unsent.emplace_back(play_ ? open.SerializeAsString() : watch.SerializeAsString());
    stream.written = [this, &stream](bool ok) {
      RequireOpen(ok);
      stream.writing = false;
      WriteNext(stream);
    };
    stream.started = [&stream](bool ok) {
      stream.written(ok);
      stream.call->Read(&stream.response, &stream.read);
    };
    stream.read = [this, &stream, index](bool ok) {
      RequireOpen(ok);
      grpc::Slice whole;
      Check(stream.response.DumpToSingleSlice(&whole));
      const std::string_view bytes(reinterpret_cast<const char*>(whole.begin()), whole.size());
      play_ ? receiver_.OnPlayResponse(index, bytes) : receiver_.OnUpdate(index, bytes);
      stream.call->Read(&stream.response, &stream.read);
    };
    const std::string method = play_ ? "Play" : "WatchRoom";
    stream.call =
        grpc::GenericStub(player.channel())
            .PrepareCall(&stream.context, "/parlour.v1.RoomService/" + method, &queues_.back());
    stream.call->StartCall(&stream.started);
  }

  void Send(std::size_t index, const v1::SubmitMoveRequest& move) override {
    Stream& stream = streams_[index];
    if (play_) {
      v1::PlayRequest request;
      *request.mutable_move() = move;
      request.mutable_move()->clear_room();
      stream.unsent.emplace_back(request.SerializeAsString());
      WriteNext(stream);
      return;
    }
    const auto call = calls_.emplace(calls_.end());
    call->done = [this, call](bool /*ok*/) {
      Check(call->status);
      receiver_.OnAnswer(call->answer);
      finished_.splice(finished_.end(), calls_, call);
    };
    stream.player.AddToken(call->context);
    stream.player.rooms()
        .AsyncSubmitMove(&call->context, move, &queues_[index / kStreamsInAQueue])
        ->Finish(&call->answer, &call->status, &call->done);
  }

  void Poll(Stopwatch::time_point end) override {
    if (queues_.size() == 1) {
      CompleteOne(queues_.front(), WallClock::now() + (end - Stopwatch::now()));
      return;
    }
    // gRPC rounds a deadline up to the millisecond, so a deadline of now would wait at each queue.
    constexpr WallClock::time_point kPast;
    for (grpc::CompletionQueue& queue : queues_) {
      while (CompleteOne(queue, kPast)) continue;
    }
    CompleteOne(queues_.front(), WallClock::now() + std::chrono::milliseconds(1));
  }

 private:
  // Debian's gRPC searches all of a queue's pending operations at each completion.
  static constexpr std::size_t kStreamsInAQueue = 2'000;

  bool CompleteOne(grpc::CompletionQueue& queue, WallClock::time_point deadline) {
    void* tag = nullptr;
    bool ok = false;
    if (queue.AsyncNext(&tag, &ok, deadline) != grpc::CompletionQueue::GOT_EVENT) return false;
    (*static_cast<Completion*>(tag))(ok);
    finished_.clear();
    return true;
  }

  struct Stream {
    explicit Stream(const PlayerClient& client) : player(client) {}

    const PlayerClient& player;
    grpc::ClientContext context;
    std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call;
    grpc::ByteBuffer response;
    std::list<grpc::Slice> unsent;
    bool writing = true;
    Completion started;
    Completion read;
    Completion written;
  };

  struct Call {
    grpc::ClientContext context;
    v1::SubmitMoveResponse answer;
    grpc::Status status;
    Completion done;
  };

  void WriteNext(Stream& stream) const {
    if (stream.writing || stream.unsent.empty()) return;
    stream.writing = true;
    const grpc::WriteOptions options =
        play_ ? grpc::WriteOptions() : grpc::WriteOptions().set_last_message();
    stream.call->Write(grpc::ByteBuffer(&stream.unsent.front(), 1), options, &stream.written);
    stream.unsent.pop_front();
  }

  Receiver& receiver_;
  bool play_;
  std::deque<grpc::CompletionQueue> queues_;
  std::deque<Stream> streams_;
  std::list<Call> calls_;
  std::list<Call> finished_;  // A call cannot be destroyed inside its own completion.
};

}  // namespace

std::unique_ptr<Transport> GrpcTransport(Receiver& receiver, bool play) {
  return std::make_unique<GrpcStreams>(receiver, play);
}

}  // namespace parlour::load
