#include "server/transport/play_session.h"

#include <google/protobuf/wrappers.pb.h>

#include <deque>
#include <mutex>
#include <optional>
#include <utility>

#include "server/transport/calls.h"

namespace parlour {
namespace {

constexpr std::size_t kMostMovesWaiting = 64;

// A PlayResponse that holds an update which is already serialised. On the wire, a message in field
// 1 is the same as bytes in field 1.
std::string AsPlayResponse(std::string update) {
  static_assert(v1::PlayResponse::kUpdateFieldNumber == 1);
  google::protobuf::BytesValue wrapper;
  wrapper.set_value(std::move(update));
  return wrapper.SerializeAsString();
}

}  // namespace

// Merges the room's updates and the results of moves into one sequence of messages.
class PlaySession::Output final : public Watcher {
 public:
  explicit Output(std::weak_ptr<Watcher> stream) : stream_(std::move(stream)) {}

  void Send(std::string update, std::int64_t revision) override {
    std::unique_lock lock(mutex_);
    update_ = std::move(update);
    revision_ = revision;
    Flush(lock);
  }

  // If an update is unwritten, the client has stopped reading and is cut off. Otherwise the results
  // that are ready are sent first.
  void End(Result<> how) override {
    std::unique_lock lock(mutex_);
    if (!ending_) ending_ = std::move(how);
    if (update_ || writing_update_) Finish(lock);
    if (lock) Flush(lock);
  }

  // Reserves the next place in the order of results. Null if too many moves are waiting.
  std::shared_ptr<v1::MoveResult> Reserve(const std::string& request_id) {
    const std::scoped_lock lock(mutex_);
    if (results_.size() == kMostMovesWaiting || ending_) return nullptr;
    results_.push_back(std::make_shared<v1::MoveResult>());
    results_.back()->set_request_id(request_id);
    return results_.back();
  }

  void Fill(v1::MoveResult& result, Result<v1::SubmitMoveResponse> outcome) {
    std::unique_lock lock(mutex_);
    if (outcome) {
      *result.mutable_move() = *std::move(outcome);
    } else {
      *result.mutable_refusal() = AsFailure(outcome.error());
    }
    Flush(lock);
  }

  // Says whether the room may now send its next update.
  bool Written() {
    std::unique_lock lock(mutex_);
    writing_ = false;
    const bool wants_update =
        std::exchange(writing_update_, false) || !std::exchange(started_, true);
    Flush(lock);
    return wants_update;
  }

 private:
  // Each of these two unlocks the mutex if it calls the stream.
  void Flush(std::unique_lock<std::mutex>& lock) {
    if (writing_) return;
    v1::PlayResponse rest;
    for (; !results_.empty() && IsDue(*results_.front()); results_.pop_front()) {
      *rest.add_results() = std::move(*results_.front());
    }
    if (!update_ && rest.results().empty()) {
      if (ending_) Finish(lock);
      return;
    }
    writing_ = true;
    writing_update_ = update_.has_value();
    std::string bytes = update_ ? AsPlayResponse(*std::move(update_)) : "";
    update_.reset();
    const std::int64_t revision = revision_;
    lock.unlock();
    static_cast<void>(rest.AppendToString(&bytes));  // Fails only past 2 GB.
    if (const auto stream = stream_.lock()) stream->Send(std::move(bytes), revision);
  }

  void Finish(std::unique_lock<std::mutex>& lock) {
    const Result<> how = ending_.value_or(Ok{});
    lock.unlock();
    if (const auto stream = stream_.lock()) stream->End(how);
  }

  bool IsDue(const v1::MoveResult& result) const {
    return result.has_refusal() || (result.has_move() && result.move().revision() <= revision_);
  }

  const std::weak_ptr<Watcher> stream_;
  std::mutex mutex_;
  std::optional<std::string> update_;  // Waiting for the stream.
  std::int64_t revision_ = -1;         // That of the latest update.
  std::deque<std::shared_ptr<v1::MoveResult>> results_;
  std::optional<Result<>> ending_;
  bool started_ = false;
  bool writing_ = false;
  bool writing_update_ = false;
};

Result<std::shared_ptr<PlaySession>> PlaySession::Open(GameService& service, const Caller& caller,
                                                       const v1::PlayRequest& first,
                                                       std::weak_ptr<Watcher> stream) {
  if (!first.has_open()) {
    return Refuse(reason::kBadRequest, "The first message of a play session must be `open`.");
  }
  std::shared_ptr<PlaySession> session(new PlaySession(service));
  session->token_ = first.token().empty() ? caller.token : first.token();
  session->address_ = caller.address();
  session->output_ = std::make_shared<Output>(std::move(stream));
  auto subscription = service.WatchRoom(session->AsCaller(), first.open(), session->output_);
  PARLOUR_TRY(subscription);
  session->subscription_ = *std::move(subscription);
  return session;
}

void PlaySession::Receive(const v1::PlayRequest& request) {
  if (!request.has_move()) {
    output_->End(Refuse(reason::kBadRequest, "After `open`, each message must be a `move`."));
    return;
  }
  const auto result = output_->Reserve(request.move().request_id());
  if (!result) {
    output_->End(
        Refuse(reason::kRateLimited,
               "Up to {} moves may wait for their results. Read the results before sending more.",
               kMostMovesWaiting));
    return;
  }
  auto reply = [output = output_, result](Result<v1::SubmitMoveResponse> outcome) {
    output->Fill(*result, std::move(outcome));
  };
  Caller caller = AsCaller();
  PARLOUR_OR_REFUSE(service_.Authorize(Access::kPlayer, caller));
  v1::SubmitMoveRequest move = request.move();
  move.set_room(subscription_->room_id());
  service_.SubmitMove(caller, move, std::move(reply));
}

void PlaySession::Ready() {
  if (output_->Written()) subscription_->Ready();
}

Caller PlaySession::AsCaller() const {
  return {.token = token_, .address = [this] { return address_; }};
}

}  // namespace parlour
