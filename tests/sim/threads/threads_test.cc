// The service with real threads: callers, the journal's writer and the clock. Meant for TSan.
#include <gmock/gmock.h>

#include <array>
#include <condition_variable>
#include <future>
#include <latch>
#include <mutex>
#include <set>
#include <thread>

#include "server/event_loop.h"
#include "server/service/game_service.h"
#include "server/store/sqlite_journal.h"
#include "tests/support/service/calls.h"
#include "tests/support/service/random_play.h"
#include "tests/support/service/text_proto.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {
namespace {

constexpr int kCallers = 4;
constexpr int kTurns = 150;
constexpr Limits kRoomy{.rooms_per_player = 1'000,
                        .calls_per_second = 1'000'000,
                        .chat_per_second = 1'000'000,
                        .idle_seconds = 1'000'000};

// The real loop, sped up so that deadlines and heartbeats fall among the calls.
class HurriedClock final : public Clock {
 public:
  Time Now() const override { return loop.Now() * kPace; }
  Time UnixTime() const override { return loop.UnixTime(); }
  void At(Time when, std::function<void()> task) override {
    loop.At((when + Time(kPace - 1)) / kPace, std::move(task));
  }
  void RunInBackground(Time when, std::function<void()> task) override {
    loop.RunInBackground((when + Time(kPace - 1)) / kPace, std::move(task));
  }

  // Slow work is not hurried, and so is not made to wait.
  void RunAtLowPriority(Time /*when*/, std::function<void()> task) override {
    loop.RunAtLowPriority({}, std::move(task));
  }

  EventLoop loop;

 private:
  static constexpr int kPace = 500;
};

// Hands updates from whichever thread sends them to the one that reads.
class Inbox final : public Watcher {
 public:
  void Send(std::string update, std::int64_t /*revision*/) override {
    const std::scoped_lock lock(mutex_);
    EXPECT_FALSE(update_) << "Two writes were in flight.";
    update_ = std::move(update);
    changed_.notify_one();
  }

  void End(Result<> /*how*/) override {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_one();
  }

  std::optional<v1::WatchRoomResponse> Next() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return update_ || ended_; });
    if (!update_) return std::nullopt;
    v1::WatchRoomResponse update;
    update.ParseFromString(*std::exchange(update_, std::nullopt));
    return update;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<std::string> update_;
  bool ended_ = false;
};

class Threads : public testing::Test {
 protected:
  explicit Threads(const Limits& limits = kRoomy) : service(*journal, clock, entropy, limits) {}

  struct Acknowledged {
    std::string room;
    std::string request_id;
    std::int64_t revision;
  };

  void SetUp() override {
    ASSERT_TRUE(service.Start());
    clock_thread = std::thread([this] { clock.loop.Run(); });
  }

  void TearDown() override {
    EXPECT_EQ(service.broken_invariants(), 0);
    service.Stop();
    clock.At({}, [this] { clock.loop.Stop(); });
    if (clock_thread.joinable()) clock_thread.join();
    journal->Stop();
  }

  template <typename Part, typename Request, typename Response>
  std::future<Result<Response>> Ask(void (Part::*method)(const Caller&, const Request&,
                                                         Reply<Response>),
                                    const std::string& token, const Request& request) {
    const auto answer = std::make_shared<std::promise<Result<Response>>>();
    auto future = answer->get_future();
    CallWrite(service, method, {.token = token}, request,
              [answer](Result<Response> given) { answer->set_value(std::move(given)); });
    return future;
  }

  template <typename Request>
  static Request For(const std::string& room) {
    Request request;
    request.set_room(room);
    return request;
  }

  std::string Enrol(const std::string& name) {
    v1::CreatePlayerRequest request;
    request.set_name(name);
    return Ask(&AccountService::CreatePlayer, "", request).get()->token();
  }

  std::string Found(const std::string& token, const std::string& config) {
    const auto request = Parse<v1::CreateRoomRequest>("config { pause_seconds: 1 " + config + "}");
    return Ask(&RoomService::CreateRoom, token, request).get()->room().id();
  }

  // Sends a request twice at once, and gives its revision if either was accepted.
  template <typename Method, typename Request>
  std::optional<std::int64_t> AskTwice(Method method, const std::string& token,
                                       const Request& request) {
    auto pending = Ask(method, token, request);
    const auto second = Ask(method, token, request).get();
    const auto first = pending.get();
    if (first) {
      EXPECT_EQ(second ? Text(*second) : ReasonOf(second), Text(*first));
    }
    return second ? std::optional(second->revision()) : std::nullopt;
  }

  // Reads a few updates, and then goes away with a write perhaps in flight.
  void WatchAWhile(const std::string& token, const v1::Room& view, Random& random) {
    std::int64_t seen = std::max<std::int64_t>(0, view.revision() - random.Between(0, 20));
    auto request = For<v1::WatchRoomRequest>(view.id());
    request.set_after_revision(seen);
    const auto inbox = std::make_shared<Inbox>();
    const auto subscription =
        service.part<RoomService>().WatchRoom({.token = token}, request, inbox);
    ASSERT_EQ(ReasonOf(subscription), "OK");
    for (int updates = random.Between(1, 3); updates > 0; --updates) {
      (*subscription)->Ready();
      const auto update = inbox->Next();
      if (!update) return;
      for (const v1::Event& event : update->events()) ASSERT_EQ(event.revision(), ++seen);
    }
    (*subscription)->Ready();
  }

  std::optional<std::int64_t> TakeTurn(const std::string& token, const std::string& room,
                                       const std::string& id, Random& random) {
    const v1::Room view =
        Ask(&RoomService::JoinRoom, token, For<v1::JoinRoomRequest>(room)).get()->room();
    Ask(&RoomService::StartMatch, token, For<v1::StartMatchRequest>(room)).wait();
    switch (random.Below(10)) {
      case 0:
        Ask(&RoomService::LeaveRoom, token, For<v1::LeaveRoomRequest>(room)).wait();
        Ask(&RoomService::LeaveRoom, token, For<v1::LeaveRoomRequest>(Found(token, ""))).wait();
        return std::nullopt;
      case 1:
        EXPECT_TRUE(CallRead(service, &RoomService::ListRooms, {.token = token}, {}));
        EXPECT_TRUE(CallRead(service, &RoomService::ListEvents, {.token = token},
                             For<v1::ListEventsRequest>(room)));
        return std::nullopt;
      case 2:
      case 3:
        WatchAWhile(token, view, random);
        return std::nullopt;
      case 4:
      case 5: {
        auto chat = For<v1::SendChatRequest>(room);
        chat.set_text("Hello");
        chat.set_request_id(id);
        return AskTwice(&RoomService::SendChat, token, chat);
      }
      default: {
        auto move = RandomMove(view, random);
        move.set_request_id(id);
        return AskTwice(&RoomService::SubmitMove, token, move);
      }
    }
  }

  std::vector<Acknowledged> Play(int caller, const std::vector<std::string>& rooms) {
    Random random(caller);
    const std::string token = Enrol(fmt::format("Caller {}", caller));
    std::vector<Acknowledged> acknowledged;
    for (int turn = 0; turn < kTurns; ++turn) {
      // All go round the rooms together, so that they meet.
      const std::string& room = rooms[turn * rooms.size() / kTurns];
      const std::string id = fmt::format("{}.{}", caller, turn);
      if (const auto revision = TakeTurn(token, room, id, random)) {
        acknowledged.push_back({room, id, *revision});
      }
    }
    return acknowledged;
  }

  TempFolder folder;
  HurriedClock clock;
  Random entropy = Random::FromEntropy();
  std::unique_ptr<SqliteJournal> journal = *SqliteJournal::Open(folder.path() / "data");
  GameService service;
  std::thread clock_thread;
};

TEST_F(Threads, CallsFromManyThreadsAreEachStoredOnce) {
  // The founder keeps a seat in each room, so that none closes.
  const std::string founder = Enrol("Founder");
  std::vector<std::string> rooms;
  for (const std::string& config : SmallConfigs()) rooms.push_back(Found(founder, config));
  for (const std::string& room : rooms) {
    Ask(&RoomService::AddBots, founder, For<v1::AddBotsRequest>(room)).wait();
  }

  std::array<std::future<std::vector<Acknowledged>>, kCallers> callers;
  for (int caller = 0; caller < kCallers; ++caller) {
    callers.at(caller) =
        std::async(std::launch::async, [&, caller] { return Play(caller, rooms); });
  }
  for (auto& caller : callers) {
    const auto acknowledged = caller.get();
    EXPECT_GT(acknowledged.size(), kTurns / 10);
    for (const auto& [room, request_id, revision] : acknowledged) {
      std::vector<std::int64_t> stored;
      ASSERT_TRUE(journal->Scan(room, 0, 1'000'000, [&](const Record& record) {
        if (record.request_id() == request_id) stored.push_back(record.event().revision());
      }));
      EXPECT_THAT(stored, testing::ElementsAre(revision)) << request_id;
    }
  }
}

class ThreadsAtTheLimits : public Threads {
 protected:
  static constexpr int kTries = 40;
  ThreadsAtTheLimits()
      : Threads({.rooms_per_player = 5,
                 .spectators = 7,
                 .calls_per_second = 1'000'000,
                 .streams = 3,
                 .grace_seconds = 1'000'000,
                 .idle_seconds = 1'000'000}) {}

  // Runs `attempt` with each number below kTries, all at once, and counts those that succeed.
  static int Race(const std::function<bool(int)>& attempt) {
    std::latch start(kTries);
    std::atomic<int> successes = 0;
    std::vector<std::jthread> threads;
    threads.reserve(kTries);
    for (int index = 0; index < kTries; ++index) {
      threads.emplace_back([&, index] {
        start.arrive_and_wait();
        if (attempt(index)) ++successes;
      });
    }
    threads.clear();
    return successes;
  }

  std::vector<std::string> EnrolMany() {
    std::vector<std::string> tokens;
    while (tokens.size() < kTries) tokens.push_back(Enrol(std::to_string(tokens.size())));
    return tokens;
  }

  bool Watch(int index, const std::string& token, const std::string& room) {
    auto subscription = service.part<RoomService>().WatchRoom(
        {.token = token}, For<v1::WatchRoomRequest>(room), std::make_shared<Inbox>());
    if (subscription) streams.at(index) = *std::move(subscription);
    return streams.at(index) != nullptr;
  }

  std::array<std::shared_ptr<Subscription>, kTries> streams;
};

TEST_F(ThreadsAtTheLimits, APlayerGetsNoMoreSeatsByJoiningAndCreatingAtOnce) {
  std::vector<std::string> rooms;
  for (const std::string& token : EnrolMany()) rooms.push_back(Found(token, ""));
  const std::string ada = Enrol("Ada");
  EXPECT_EQ(Race([&](int index) {
              if (index % 4 == 0)
                return static_cast<bool>(
                    Ask(&RoomService::CreateRoom, ada, v1::CreateRoomRequest()).get());
              return static_cast<bool>(
                  Ask(&RoomService::JoinRoom, ada, For<v1::JoinRoomRequest>(rooms[index])).get());
            }),
            5);
}

TEST_F(ThreadsAtTheLimits, APlayerGetsNoMoreStreams) {
  const std::string ada = Enrol("Ada");
  const std::string room = Found(ada, "");
  EXPECT_EQ(Race([&](int index) { return Watch(index, ada, room); }), 3);
}

TEST_F(ThreadsAtTheLimits, ARoomGetsNoMoreSpectatorsAndOnlookers) {
  const auto tokens = EnrolMany();
  auto spectate = For<v1::JoinRoomRequest>(Found(Enrol("Ada"), ""));
  spectate.set_spectate(true);
  EXPECT_EQ(
      Race([&](int index) {
        return index % 2 == 0
                   ? Watch(index, tokens[index], spectate.room())
                   : static_cast<bool>(Ask(&RoomService::JoinRoom, tokens[index], spectate).get());
      }),
      7);
}

TEST_F(ThreadsAtTheLimits, EverybodyWhoAsksForAQuickMatchGetsOneSeatInAPair) {
  const auto tokens = EnrolMany();
  const auto request = Parse<v1::QuickMatchRequest>("config { seats: 2 }");
  EXPECT_EQ(Race([&](int index) {
              return static_cast<bool>(Ask(&RoomService::QuickMatch, tokens[index], request).get());
            }),
            kTries);
  const auto list = *CallRead(service, &RoomService::ListRooms, {}, {});
  EXPECT_EQ(list.rooms_size(), kTries / 2);
  for (const v1::RoomSummary& room : list.rooms()) EXPECT_EQ(room.player_count(), 2);
}

TEST_F(Threads, EveryStandingRoomIsListedOnceWhileOthersOpenAndClose) {
  const std::string ada = Enrol("Ada");
  std::vector<std::string> standing;
  while (standing.size() < 50) standing.push_back(Found(ada, ""));
  std::vector<std::jthread> makers;
  while (makers.size() < kCallers) {
    makers.emplace_back([&](const std::stop_token& stop) {
      while (!stop.stop_requested())
        Ask(&RoomService::LeaveRoom, ada, For<v1::LeaveRoomRequest>(Found(ada, ""))).wait();
    });
  }
  for (int walk = 0; walk < 50; ++walk) {
    std::multiset<std::string> listed;
    auto request = Parse<v1::ListRoomsRequest>("page_size: 2");
    do {
      const auto page = *CallRead(service, &RoomService::ListRooms, {}, request);
      for (const v1::RoomSummary& room : page.rooms()) listed.insert(room.id());
      request.set_page_token(page.next_page_token());
    } while (!request.page_token().empty());
    for (const std::string& id : standing) ASSERT_EQ(listed.count(id), 1);
  }
}

}  // namespace
}  // namespace parlour::test
