#include "tests/bench/load/load_generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "tests/bench/load/player_client.h"

namespace parlour::load {

// An asynchronous gRPC operation. Its address is its tag on the completion queue.
struct Operation {
  virtual ~Operation() = default;
};

struct Room;

// A move that some seat has yet to see.
struct InFlight {
  Stopwatch::time_point sent;
  int seen = 0;
};

struct Seat final : Operation {
  Seat(const std::string& address, Room& at, std::size_t number)
      : client(address, fmt::format("Seat {}", number + 1)), room(at) {}

  PlayerClient client;
  Room& room;

  grpc::ClientContext context;
  std::unique_ptr<grpc::ClientAsyncReader<v1::WatchRoomResponse>> stream;
  v1::WatchRoomResponse update;
  std::int64_t revision = 0;

  int delivered = 0;  // How many of this seat's attempts every seat has seen.
  std::deque<InFlight> in_flight;
};

struct Room {
  v1::SubmitMoveRequest attempt;
  std::deque<Seat> seats;
  std::size_t next_seat = 0;
};

struct Move final : Operation {
  grpc::ClientContext context;
  v1::SubmitMoveResponse answer;
  grpc::Status status;
};

namespace {

void Require(bool holds, const char* fault) {
  if (!holds) throw std::runtime_error(fault);
}

}  // namespace

class LoadGenerator::Impl {
 public:
  Impl(const std::string& address, const Workload& workload) : workload_(workload) {
    while (std::ssize(rooms_) < workload.rooms) SetUpRoom(address, rooms_.emplace_back());
  }

  ~Impl() {
    for (Room& room : rooms_) {
      for (Seat& seat : room.seats) seat.context.TryCancel();
    }
    queue_.Shutdown();
    void* tag = nullptr;
    bool ok = false;
    while (queue_.Next(&tag, &ok)) delete dynamic_cast<Move*>(static_cast<Operation*>(tag));
  }

  void StartClosedLoop() {
    closed_loop_ = true;
    for (Room& room : rooms_) {
      for (int movers = workload_.racing ? workload_.seats : 1; movers > 0; --movers) Next(room);
    }
  }

  void MoveOnce() { Next(rooms_[next_room_++ % rooms_.size()]); }

  void RunUntil(Stopwatch::time_point end) {
    while (Stopwatch::now() < end) Step(end);
  }

  void Finish() {
    closed_loop_ = false;
    const auto end = Stopwatch::now() + std::chrono::seconds(30);
    while (unanswered_ + undelivered_ > 0) {
      Require(Stopwatch::now() < end, "A move was never answered, or never reached every seat.");
      Step(end);
    }
  }

  std::vector<double> TakeLatencies() { return std::exchange(latencies_, {}); }

 private:
  void SetUpRoom(const std::string& address, Room& room) {
    const PlayerClient& host = room.seats.emplace_back(address, room, 0).client;
    const auto lock = EndlessLock(workload_.racing ? v1::LOCK_MODE_RACE : v1::LOCK_MODE_TURNS);
    const std::string room_id = host.Call(&PlayerClient::Rooms::CreateRoom, lock).room().id();
    while (std::ssize(room.seats) < workload_.seats) {
      const Seat& seat = room.seats.emplace_back(address, room, room.seats.size());
      seat.client.Call(&PlayerClient::Rooms::JoinRoom, For<v1::JoinRoomRequest>(room_id));
    }
    const auto started =
        host.Call(&PlayerClient::Rooms::StartMatch, For<v1::StartMatchRequest>(room_id));
    room.attempt = Attempt(room_id);

    auto watch = For<v1::WatchRoomRequest>(room_id);
    watch.set_after_revision(started.room().revision());
    watch.set_events_only(true);
    for (Seat& seat : room.seats) {
      seat.revision = watch.after_revision();
      seat.client.AddToken(seat.context);
      seat.stream = seat.client.rooms().AsyncWatchRoom(&seat.context, watch, &queue_,
                                                       static_cast<Operation*>(&seat));
    }
  }

  void Step(Stopwatch::time_point end) {
    void* tag = nullptr;
    bool ok = false;
    const auto deadline = std::chrono::system_clock::now() + (end - Stopwatch::now());
    if (queue_.AsyncNext(&tag, &ok, deadline) != grpc::CompletionQueue::GOT_EVENT) return;
    auto* operation = static_cast<Operation*>(tag);
    if (auto* seat = dynamic_cast<Seat*>(operation)) {
      Require(ok, "A stream ended.");
      Read(*seat);
      return;
    }
    const std::unique_ptr<Move> move(dynamic_cast<Move*>(operation));
    Check(move->status);
    Require(move->answer.lock().has_exact(), "A move got no clue.");
    --unanswered_;
  }

  void Read(Seat& seat) {
    for (const v1::Event& event : seat.update.events()) {
      Require(event.revision() == ++seat.revision, "An event was lost or repeated.");
      if (event.lock().has_tried()) OnAttempt(seat, event);
    }
    seat.stream->Read(&seat.update, static_cast<Operation*>(&seat));
  }

  void OnAttempt(Seat& seat, const v1::Event& event) {
    auto& seats = seat.room.seats;
    const auto mover = std::ranges::find_if(
        seats, [&](const Seat& other) { return other.client.id() == event.player().id(); });
    Require(mover != seats.end(), "An event of another room came.");
    const bool own = &*mover == &seat;
    const auto& tried = event.lock().tried();
    Require(tried.has_guess() == (own || !workload_.racing), "A guess reached the wrong seats.");

    if (++mover->in_flight.at(tried.attempts() - mover->delivered - 1).seen == workload_.seats) {
      const std::chrono::duration<double, std::milli> taken =
          Stopwatch::now() - mover->in_flight.front().sent;
      latencies_.push_back(taken.count());
      mover->in_flight.pop_front();
      ++mover->delivered;
      --undelivered_;
    }
    if (own && closed_loop_) workload_.racing ? Send(seat) : Next(seat.room);
  }

  void Next(Room& room) { Send(room.seats[room.next_seat++ % room.seats.size()]); }

  void Send(Seat& seat) {
    auto& attempt = seat.room.attempt;
    if (workload_.request_ids) attempt.set_request_id(std::to_string(++request_ids_));
    seat.in_flight.push_back({.sent = Stopwatch::now()});
    ++unanswered_;
    ++undelivered_;
    auto* move = new Move;  // It belongs to the queue until it is answered.
    seat.client.AddToken(move->context);
    seat.client.rooms()
        .AsyncSubmitMove(&move->context, attempt, &queue_)
        ->Finish(&move->answer, &move->status, static_cast<Operation*>(move));
  }

  Workload workload_;
  grpc::CompletionQueue queue_;
  std::deque<Room> rooms_;
  std::size_t next_room_ = 0;
  bool closed_loop_ = false;
  int unanswered_ = 0;
  int undelivered_ = 0;
  std::int64_t request_ids_ = 0;
  std::vector<double> latencies_;
};

LoadGenerator::LoadGenerator(const std::string& address, const Workload& workload)
    : impl_(std::make_unique<Impl>(address, workload)) {}
LoadGenerator::~LoadGenerator() = default;

void LoadGenerator::StartClosedLoop() { impl_->StartClosedLoop(); }
void LoadGenerator::MoveOnce() { impl_->MoveOnce(); }
void LoadGenerator::RunUntil(Stopwatch::time_point end) { impl_->RunUntil(end); }
void LoadGenerator::Finish() { impl_->Finish(); }
std::vector<double> LoadGenerator::TakeLatencies() { return impl_->TakeLatencies(); }

}  // namespace parlour::load
