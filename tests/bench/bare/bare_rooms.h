// Rooms with no rules, tokens or storage: each move is only passed on to every stream of its room.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "parlour/v1/room_service.pb.h"

namespace parlour::bare {

class Stream {
 public:
  virtual ~Stream() = default;
  // Starts writing `message`, which stays as it is until Rooms::Written.
  virtual void Write(const std::string& message) = 0;

 private:
  friend class Rooms;
  std::vector<Stream*>* room_ = nullptr;
  std::string move_;    // An update with one event, which names this stream's seat.
  std::string unsent_;  // Such updates end to end, which Protobuf reads as one.
  std::string message_;
  bool writing_ = false;
};

// Streams must outlive it.
class Rooms {
 public:
  // The first message of a stream names its room, and has its seat in `after_revision`.
  void Receive(Stream& stream, const void* bytes, std::size_t size) {
    if (stream.room_ == nullptr) {
      Open(stream, bytes, size);
      return;
    }
    for (Stream* other : *stream.room_) Queue(*other, stream.move_);
  }

  void Written(Stream& stream) {
    stream.writing_ = false;
    if (!stream.unsent_.empty()) due_.push_back(&stream);
  }

  // Call this when there is nothing to read, so that moves which came together share a write.
  void Flush() {
    for (Stream* stream : std::exchange(due_, {})) {
      // A PlayResponse. The length fits two bytes, since few moves are ever waiting.
      const std::size_t size = stream->unsent_.size();
      stream->message_ = {static_cast<char>((v1::PlayResponse::kUpdateFieldNumber << 3) | 2),
                          static_cast<char>(size | 0x80U), static_cast<char>(size >> 7U)};
      stream->message_ += stream->unsent_;
      stream->unsent_.clear();
      stream->writing_ = true;
      stream->Write(stream->message_);
    }
  }

 private:
  void Open(Stream& stream, const void* bytes, std::size_t size) {
    constexpr std::size_t kTextBytes = 110;  // An event is then as large as a real one.
    v1::PlayRequest request;
    std::ignore = request.ParseFromArray(bytes, static_cast<int>(size));
    stream.room_ = &rooms_[request.open().room()];
    stream.room_->push_back(&stream);
    v1::WatchRoomResponse update;
    update.set_revision(1);
    Queue(stream, update.SerializeAsString());
    update.add_events()->set_revision(request.open().after_revision());
    update.mutable_events(0)->mutable_text()->assign(kTextBytes, '.');
    stream.move_ = update.SerializeAsString();
  }

  void Queue(Stream& stream, const std::string& update) {
    if (stream.unsent_.empty() && !stream.writing_) due_.push_back(&stream);
    stream.unsent_ += update;
  }

  std::map<std::string, std::vector<Stream*>> rooms_;
  std::vector<Stream*> due_;
};

// Each prints "listening on ADDRESS", and serves on one thread until the process is killed.
void ServeWebSockets();
void ServeGrpc();

}  // namespace parlour::bare
