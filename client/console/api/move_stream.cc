#include "client/console/api/move_stream.h"

#include <utility>

namespace parlour::client {

bool MoveStream::Open(Session session) {
  const std::scoped_lock lock(mutex_);
  if (session_) return false;
  session_ = std::move(session);
  return true;
}

void MoveStream::Deliver(const v1::MoveResult& result) {
  const std::scoped_lock lock(mutex_);
  result_ = result;
  changed_.notify_all();
}

void MoveStream::Close() {
  const std::scoped_lock lock(mutex_);
  session_.reset();
  ++closings_;
  changed_.notify_all();
}

MoveStream::Sent MoveStream::Send(const v1::SubmitMoveRequest& move, std::chrono::seconds deadline,
                                  const std::stop_token& stop) {
  const std::scoped_lock one_at_a_time(sending_);
  std::unique_lock lock(mutex_);
  v1::PlayRequest request;
  *request.mutable_move() = move;
  if (!session_ || session_->room != move.room() || !session_->write(request)) return {};
  const auto answered = [&] { return result_ && result_->request_id() == move.request_id(); };
  const bool over = changed_.wait_for(
      lock, stop, deadline, [&, before = closings_] { return answered() || closings_ != before; });
  if (answered()) return {.result = std::exchange(result_, std::nullopt)};
  if (over || stop.stop_requested() || !session_) return {};
  session_->cancel();
  return {.timed_out = true};
}

}  // namespace parlour::client
