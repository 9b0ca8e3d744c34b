#include "tests/bench/load/crowd.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "tests/bench/load/guest.h"

namespace parlour::load {

// Its address is its tag on the completion queue.
struct Operation {
  virtual ~Operation() = default;
};

struct Table;

// A move that some seat has yet to see.
struct Travelling {
  Stopwatch::time_point sent;
  int seen = 0;
};

struct Seat final : Operation {
  Seat(const std::string& address, Table& at, std::size_t number)
      : guest(address, fmt::format("Seat {}", number + 1)), table(at) {}

  Guest guest;
  Table& table;

  grpc::ClientContext context;
  std::unique_ptr<grpc::ClientAsyncReader<v1::WatchRoomResponse>> stream;
  v1::WatchRoomResponse update;
  std::int64_t revision = 0;

  int delivered = 0;  // Its attempts that every seat has seen.
  std::deque<Travelling> travelling;
};

struct Table {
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

class Crowd::Parts {
 public:
  Parts(const std::string& address, const Workload& workload) : workload_(workload) {
    while (std::ssize(tables_) < workload.rooms) Lay(address, tables_.emplace_back());
  }

  ~Parts() {
    for (Table& table : tables_) {
      for (Seat& seat : table.seats) seat.context.TryCancel();
    }
    queue_.Shutdown();
    void* tag = nullptr;
    bool ok = false;
    while (queue_.Next(&tag, &ok)) delete dynamic_cast<Move*>(static_cast<Operation*>(tag));
  }

  void Rush() {
    rushing_ = true;
    for (Table& table : tables_) {
      for (int movers = workload_.racing ? workload_.seats : 1; movers > 0; --movers) Next(table);
    }
  }

  void MoveOnce() { Next(tables_[next_table_++ % tables_.size()]); }

  void RunUntil(Stopwatch::time_point end) {
    while (Stopwatch::now() < end) Step(end);
  }

  void Finish() {
    rushing_ = false;
    const auto end = Stopwatch::now() + std::chrono::seconds(30);
    while (unanswered_ + undelivered_ > 0) {
      Require(Stopwatch::now() < end, "A move was never answered, or never reached every seat.");
      Step(end);
    }
  }

  std::vector<double> TakeLatencies() { return std::exchange(latencies_, {}); }

 private:
  void Lay(const std::string& address, Table& table) {
    const Guest& host = table.seats.emplace_back(address, table, 0).guest;
    const auto lock = EndlessLock(workload_.racing ? v1::LOCK_MODE_RACE : v1::LOCK_MODE_TURNS);
    const std::string room = host.Call(&Guest::Rooms::CreateRoom, lock).room().id();
    while (std::ssize(table.seats) < workload_.seats) {
      const Seat& seat = table.seats.emplace_back(address, table, table.seats.size());
      seat.guest.Call(&Guest::Rooms::JoinRoom, For<v1::JoinRoomRequest>(room));
    }
    const auto started = host.Call(&Guest::Rooms::StartMatch, For<v1::StartMatchRequest>(room));
    table.attempt = Attempt(room);

    auto watch = For<v1::WatchRoomRequest>(room);
    watch.set_after_revision(started.room().revision());
    watch.set_events_only(true);
    for (Seat& seat : table.seats) {
      seat.revision = watch.after_revision();
      seat.guest.Sign(seat.context);
      seat.stream = seat.guest.rooms().AsyncWatchRoom(&seat.context, watch, &queue_,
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
      if (event.lock().has_tried()) See(seat, event);
    }
    seat.stream->Read(&seat.update, static_cast<Operation*>(&seat));
  }

  void See(Seat& seat, const v1::Event& event) {
    auto& seats = seat.table.seats;
    const auto mover = std::ranges::find_if(
        seats, [&](const Seat& other) { return other.guest.id() == event.player().id(); });
    Require(mover != seats.end(), "An event of another room came.");
    const bool own = &*mover == &seat;
    const auto& tried = event.lock().tried();
    Require(tried.has_guess() == (own || !workload_.racing), "A guess reached the wrong seats.");

    if (++mover->travelling.at(tried.attempts() - mover->delivered - 1).seen == workload_.seats) {
      const std::chrono::duration<double, std::milli> taken =
          Stopwatch::now() - mover->travelling.front().sent;
      latencies_.push_back(taken.count());
      mover->travelling.pop_front();
      ++mover->delivered;
      --undelivered_;
    }
    if (own && rushing_) workload_.racing ? Send(seat) : Next(seat.table);
  }

  void Next(Table& table) { Send(table.seats[table.next_seat++ % table.seats.size()]); }

  void Send(Seat& seat) {
    auto& attempt = seat.table.attempt;
    if (workload_.request_ids) attempt.set_request_id(std::to_string(++request_ids_));
    seat.travelling.push_back({.sent = Stopwatch::now()});
    ++unanswered_;
    ++undelivered_;
    auto* move = new Move;  // It belongs to the queue until it is answered.
    seat.guest.Sign(move->context);
    seat.guest.rooms()
        .AsyncSubmitMove(&move->context, attempt, &queue_)
        ->Finish(&move->answer, &move->status, static_cast<Operation*>(move));
  }

  Workload workload_;
  grpc::CompletionQueue queue_;
  std::deque<Table> tables_;
  std::size_t next_table_ = 0;
  bool rushing_ = false;
  int unanswered_ = 0;
  int undelivered_ = 0;
  std::int64_t request_ids_ = 0;
  std::vector<double> latencies_;
};

Crowd::Crowd(const std::string& address, const Workload& workload)
    : parts_(std::make_unique<Parts>(address, workload)) {}
Crowd::~Crowd() = default;

void Crowd::Rush() { parts_->Rush(); }
void Crowd::MoveOnce() { parts_->MoveOnce(); }
void Crowd::RunUntil(Stopwatch::time_point end) { parts_->RunUntil(end); }
void Crowd::Finish() { parts_->Finish(); }
std::vector<double> Crowd::TakeLatencies() { return parts_->TakeLatencies(); }

}  // namespace parlour::load
