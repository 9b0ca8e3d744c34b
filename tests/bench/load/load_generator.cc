#include "tests/bench/load/load_generator.h"

#include <fmt/core.h>
#include <google/protobuf/wire_format_lite.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <utility>

#include "tests/bench/load/player_client.h"

namespace parlour::load {

// NOLINTBEGIN(misc-use-internal-linkage): LoadGenerator::Impl has members of these types.

// A move that some player has yet to see.
struct InFlight {
  Stopwatch::time_point sent;
  int seen = 0;
};

struct Room;

// Somebody in a seat, or a spectator.
struct Member {
  PlayerClient client;
  Room* room;
  std::size_t stream = 0;
  std::int64_t revision = 0;
  int delivered = 0;  // How many of their attempts everybody has seen.
  std::vector<InFlight> in_flight;
};

struct Room {
  v1::SubmitMoveRequest attempt;
  std::int64_t started_at = 0;  // A revision.
  std::vector<Member> members;  // The seats come first.
  std::size_t next_seat = 0;
};

// NOLINTEND(misc-use-internal-linkage)

namespace {

// Cuts the one field of this number out of a serialised message, and parses the other fields.
std::optional<std::string_view> ParseAllBut(int number, std::string_view bytes,
                                            google::protobuf::MessageLite& rest) {
  using google::protobuf::internal::WireFormatLite;
  google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                               static_cast<int>(bytes.size()));
  std::optional<std::string_view> field;
  std::string others;
  for (int start = 0; start < std::ssize(bytes); start = input.CurrentPosition()) {
    const std::uint32_t tag = input.ReadTag();
    Require(tag != 0, "A field has no tag.");
    if (WireFormatLite::GetTagFieldNumber(tag) == number) {
      int length = 0;
      Require(!field && input.ReadVarintSizeAsInt(&length) && input.Skip(length),
              "A field is repeated or cut short.");
      field = bytes.substr(input.CurrentPosition() - length, length);
    } else {
      Require(WireFormatLite::SkipField(&input, tag), "A message is cut short.");
      others += bytes.substr(start, input.CurrentPosition() - start);
    }
  }
  Require(rest.ParseFromString(others), "A message does not parse.");
  return field;
}

}  // namespace

void Receiver::OnPlayResponse(std::size_t stream, std::string_view response) {
  v1::PlayResponse rest;
  const auto update = ParseAllBut(v1::PlayResponse::kUpdateFieldNumber, response, rest);
  if (rest.has_failure()) throw std::runtime_error(rest.failure().message());
  if (update) OnUpdate(stream, *update);
  for (const v1::MoveResult& result : rest.results()) {
    if (result.has_refusal()) throw std::runtime_error(result.refusal().message());
    OnAnswer(result.move());
  }
}

std::unique_ptr<Transport> MakeTransport(Receiver& receiver, const std::string& address,
                                         const Workload& workload) {
  if (workload.transport == TransportKind::kWebSocket) return WebSocketTransport(receiver, address);
  if (workload.transport == TransportKind::kHttp2) return Http2Transport(receiver, address);
  return GrpcTransport(receiver, workload.transport == TransportKind::kPlay);
}

class LoadGenerator::Impl final : public Receiver {
 public:
  Impl(const std::string& address, const Workload& workload)
      : workload_(workload), rooms_(workload.rooms) {
    SetUpRooms(address);
    transport_ = MakeTransport(*this, address, workload);
    for (Room& room : rooms_) OpenStreams(room);
    Finish();
  }

  void StartClosedLoop() {
    closed_loop_ = true;
    for (Room& room : rooms_) {
      for (int movers = workload_.racing ? workload_.seats : 1; movers > 0; --movers) Next(room);
    }
  }

  void MoveOnce() { Next(rooms_[next_room_++ % rooms_.size()]); }

  void RunUntil(Stopwatch::time_point end) {
    while (Stopwatch::now() < end) transport_->Poll(end);
  }

  void Finish() {
    closed_loop_ = false;
    const auto end = Stopwatch::now() + std::chrono::seconds(30);
    while (unanswered_ + undelivered_ + unopened_ > 0) {
      Require(Stopwatch::now() < end, "A move was never answered, or never reached every seat.");
      transport_->Poll(end);
    }
  }

  std::vector<double> TakeLatencies() { return std::exchange(latencies_, {}); }

  void OnUpdate(std::size_t stream, std::string_view bytes) override {
    google::protobuf::Arena arena(arena_block_.data(), arena_block_.size());
    auto& update = *v1::WatchRoomResponse::default_instance().New(&arena);
    const auto view = ParseAllBut(v1::WatchRoomResponse::kRoomFieldNumber, bytes, update);
    Member& member = *by_stream_[stream];
    if (member.revision == 0) {
      member.revision = member.room->started_at;
      --unopened_;
    }
    for (const v1::Event& event : update.events()) {
      Require(event.revision() == ++member.revision, "An event was lost or repeated.");
      if (event.lock().has_tried()) OnAttempt(member, event);
    }
    Require(view.has_value() == workload_.views, "A view is missing, or was not asked for.");
    // Real players each have a processor. Parsing every view here would make this the bottleneck.
    constexpr int kViewsPerCheck = 61;
    if (!view || views_++ % kViewsPerCheck != 0) return;
    Require(update.mutable_room()->ParseFromArray(view->data(), static_cast<int>(view->size())),
            "A view does not parse.");
    CheckView(member, update.room());
  }

  void OnAnswer(const v1::SubmitMoveResponse& answer) override {
    Require(answer.lock().has_exact(), "A move got no clue.");
    --unanswered_;
  }

 private:
  // Several threads set rooms up, because each call waits for a commit.
  void SetUpRooms(const std::string& address) {
    constexpr int kThreads = 48;
    std::vector<Channel> shared(workload_.connections);
    if (workload_.transport == TransportKind::kWebSocket) shared.resize(1);  // Only for setting up.
    for (Channel& channel : shared) channel = Connect(address);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t at = next++; at < rooms_.size(); at = next++) {
        SetUpRoom(rooms_[at],
                  [&] { return shared.empty() ? Connect(address) : shared[at % shared.size()]; });
      }
    };
    std::vector<std::future<void>> threads(kThreads);
    for (auto& thread : threads) thread = std::async(std::launch::async, work);
    for (auto& thread : threads) thread.get();
  }

  void SetUpRoom(Room& room, const std::function<Channel()>& channel) const {
    while (std::ssize(room.members) < workload_.seats + workload_.spectators) {
      room.members.push_back(
          {PlayerClient(channel(), fmt::format("Player {}", room.members.size() + 1)), &room});
    }
    const PlayerClient& host = room.members.front().client;
    const auto lock = EndlessLock(workload_.racing ? v1::LOCK_MODE_RACE : v1::LOCK_MODE_TURNS);
    auto join = For<v1::JoinRoomRequest>(host.Call(&Rooms::CreateRoom, lock).room().id());
    for (int at = 1; at < std::ssize(room.members); ++at) {
      join.set_spectate(at >= workload_.seats);
      room.members[at].client.Call(&Rooms::JoinRoom, join);
    }
    room.started_at =
        host.Call(&Rooms::StartMatch, For<v1::StartMatchRequest>(join.room())).room().revision();
    room.attempt = Attempt(join.room());
  }

  void OpenStreams(Room& room) {
    constexpr int kMostOpeningAtOnce = 500;
    auto watch = For<v1::WatchRoomRequest>(room.attempt.room());
    watch.set_after_revision(room.started_at);
    watch.set_events_only(!workload_.views);
    for (Member& member : room.members) {
      member.stream = by_stream_.size();
      by_stream_.push_back(&member);
      transport_->Open(member.client, watch);
      ++unopened_;
    }
    if (unopened_ > kMostOpeningAtOnce) Finish();
  }

  void OnAttempt(Member& member, const v1::Event& event) {
    auto& members = member.room->members;
    const auto mover = std::ranges::find_if(
        members, [&](const Member& other) { return other.client.id() == event.player().id(); });
    Require(mover != members.end(), "An event of another room came.");
    const bool own = &*mover == &member;
    const auto& tried = event.lock().tried();
    Require(tried.has_guess() == (own || !workload_.racing), "A guess reached the wrong seats.");

    if (++mover->in_flight.at(tried.attempts() - mover->delivered - 1).seen ==
        std::ssize(members)) {
      const std::chrono::duration<double, std::milli> taken =
          Stopwatch::now() - mover->in_flight.front().sent;
      latencies_.push_back(taken.count());
      mover->in_flight.erase(mover->in_flight.begin());
      ++mover->delivered;
      --undelivered_;
    }
    if (own && closed_loop_) workload_.racing ? Send(member) : Next(*member.room);
  }

  void CheckView(const Member& member, const v1::Room& view) const {
    Require(view.revision() >= member.revision && view.seats_size() == workload_.seats &&
                view.spectators_size() == workload_.spectators && view.lock().locks_size() == 1,
            "A view is stale or incomplete.");
    const auto is_own = [&](const v1::LockGuess& guess) {
      return guess.player().id() == member.client.id();
    };
    Require(!workload_.racing || std::ranges::all_of(view.lock().locks(0).board(), is_own),
            "A view shows somebody else's guess.");
  }

  void Next(Room& room) { Send(room.members[room.next_seat++ % workload_.seats]); }

  void Send(Member& member) {
    auto& attempt = member.room->attempt;
    if (workload_.request_ids) attempt.set_request_id(std::to_string(++request_ids_));
    member.in_flight.push_back({.sent = Stopwatch::now()});
    ++unanswered_;
    ++undelivered_;
    transport_->Send(member.stream, attempt);
  }

  Workload workload_;
  std::vector<Room> rooms_;
  std::vector<Member*> by_stream_;
  std::unique_ptr<Transport> transport_;
  std::size_t next_room_ = 0;
  bool closed_loop_ = false;
  int unopened_ = 0;
  int unanswered_ = 0;
  int undelivered_ = 0;
  std::int64_t request_ids_ = 0;
  std::int64_t views_ = 0;
  std::vector<char> arena_block_ = std::vector<char>(std::size_t{256} * 1024);
  std::vector<double> latencies_;
};

LoadGenerator::LoadGenerator(const std::string& address, const Workload& workload)
    : impl_(std::make_unique<Impl>(address, workload)) {}
LoadGenerator::~LoadGenerator() = default;

void LoadGenerator::StartClosedLoop() { impl_->StartClosedLoop(); }
void LoadGenerator::RunUntil(Stopwatch::time_point end) { impl_->RunUntil(end); }
void LoadGenerator::Finish() { impl_->Finish(); }
std::vector<double> LoadGenerator::TakeLatencies() { return impl_->TakeLatencies(); }

void LoadGenerator::Play(int rate, std::chrono::seconds span) {
  const auto start = Stopwatch::now();
  for (std::int64_t move = 1; move <= rate * span.count(); ++move) {
    impl_->MoveOnce();
    RunUntil(start + (Stopwatch::duration(std::chrono::seconds(move)) / rate));
  }
  RunUntil(start + span);
}

}  // namespace parlour::load
