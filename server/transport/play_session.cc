#include "server/transport/play_session.h"

#include <list>
#include <mutex>
#include <optional>
#include <utility>

#include "server/games/wire.h"
#include "server/transport/calls.h"

namespace parlour {
namespace {

constexpr std::size_t kMostMovesWaiting = 64;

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

  void Fill(v1::MoveResult& result, const Result<const google::protobuf::Message*>& outcome) {
    std::unique_lock lock(mutex_);
    if (outcome) {
      *result.mutable_move() = static_cast<const v1::SubmitMoveResponse&>(**outcome);
    } else {
      *result.mutable_refusal() = ReportRefusal(outcome.error());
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
    std::string bytes;
    if (update_) AppendMessageField(v1::PlayResponse::kUpdateFieldNumber, {*update_}, bytes);
    for (; !results_.empty() && IsDue(*results_.front()); results_.pop_front()) {
      AppendMessageField(v1::PlayResponse::kResultsFieldNumber,
                         {results_.front()->SerializeAsString()}, bytes);
    }
    if (bytes.empty()) {
      if (ending_) Finish(lock);
      return;
    }
    writing_ = true;
    writing_update_ = update_.has_value();

    update_.reset();
    const std::int64_t revision = revision_;
    lock.unlock();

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
  std::list<std::shared_ptr<v1::MoveResult>> results_;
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
  const std::string_view token = first.token().empty() ? caller.token : first.token();
  session->address_ = caller.address();
  session->output_ = std::make_shared<Output>(std::move(stream));
  auto subscription = service.part<RoomService>().WatchRoom(
      {.token = token, .address = caller.address}, first.open(), session->output_);
  PARLOUR_TRY(subscription);
  session->subscription_ = *std::move(subscription);
  session->room_ = session->subscription_->room_id();
  if (session->room_.empty())
    session->room_ = first.open().room();  // A closed room, named by its id.
  return session;
}

void PlaySession::Receive(v1::PlayRequest& request) {
  if (!request.has_move()) {
    output_->End(Refuse(reason::kBadRequest, "After `open`, each message must be a `move`."));
    return;
  }
  const auto result = output_->Reserve(request.move().request_id());
  if (!result) {
    output_->End(Refuse(
        reason::kRateLimited,
        "Up to {most} moves may wait for their results. Read the results before sending more.",
        "most"_a = kMostMovesWaiting));
    return;
  }
  request.mutable_move()->set_room(room_);
  SubmitMoveCall().Run(
      service_, {.address = [this] { return address_; }, .session = subscription_->session()},
      request.move(),
      [output = output_, result](const auto& outcome) { output->Fill(*result, outcome); });
}

void PlaySession::Ready() {
  if (output_->Written()) subscription_->Ready();
}

}  // namespace parlour
