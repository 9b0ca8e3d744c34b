// Lets one thread send moves on the play session that another thread is reading.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

class MoveStream {
 public:
  struct Session {
    std::string room;  // Its id.
    std::function<bool(const v1::PlayRequest&)> write;
    std::function<void()> cancel;
  };

  // For the reading thread. Open gives false if another session is open. After Close, the session's
  // functions are not called again.
  bool Open(Session session);
  void Deliver(const v1::MoveResult& result);
  void Close();

  struct Sent {
    std::optional<v1::MoveResult> result;
    bool timed_out = false;  // The session has then been cancelled.
  };

  // There is no result if the move's room has no session, or it closes first. The move may still
  // have been made, so it must have a request id.
  Sent Send(const v1::SubmitMoveRequest& move, std::chrono::seconds deadline,
            const std::stop_token& stop);

 private:
  std::mutex sending_;  // One move is in flight at a time.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Session> session_;
  int closings_ = 0;
  std::optional<v1::MoveResult> result_;
};

}  // namespace parlour::client
