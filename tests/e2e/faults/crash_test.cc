// The real server is killed again and again while players use the console's ApiClient.
#include <fmt/core.h>
#include <grpcpp/client_context.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>
#include <gtest/gtest.h>

#include <atomic>
#include <deque>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "client/console/api/api_client.h"
#include "common/crypto/random.h"
#include "parlour/v1/room_service.grpc.pb.h"
#include "tests/support/server.h"

namespace parlour::test {
namespace {

constexpr int kKills = 50;
constexpr int kLongLock = 12;  // Too long to be opened by luck.

// Makes attempts that all differ, and records the answers and events that it receives.
struct BusyCracker {
  explicit BusyCracker(const Server& server)
      : api({.address = *client::ReadAddress(server.address())}) {}

  static std::string DigitsOf(std::size_t attempt) {
    return fmt::format("{:0{}}", attempt, kLongLock);
  }

  // On `stopping` it still completes the move in flight. Only `abandon` cancels that.
  void Crack(const v1::Room& room, const std::stop_token& abandon) {
    while (!stopping) {
      v1::SubmitMoveRequest move;
      move.set_room(room.id());
      for (const char digit : DigitsOf(acknowledged.size())) {
        move.mutable_lock()->mutable_attempt()->add_digits(digit - '0');
      }
      const auto count_retry = [this](const client::Failure&) { ++retried; };
      const auto outcome = api.Send(move, count_retry, abandon);
      ASSERT_TRUE(outcome) << outcome.error().message;
      acknowledged.push_back(outcome->revision());
      ++moves;
    }
  }

  void Begin(const v1::Room& room) {
    watcher = std::jthread([this, room](const std::stop_token& stop) {
      const auto note = [this](const v1::WatchRoomResponse& update) {
        streamed.insert(streamed.end(), update.events().begin(), update.events().end());
        view = update.room();
        streamed_to = update.revision();
      };
      const auto ended = api.Watch(room.id(), 0, note, {}, stop);
      EXPECT_TRUE(stop.stop_requested()) << (ended ? "It closed." : ended.error().message);
    });
    mover = std::jthread([this, room](const std::stop_token& stop) { Crack(room, stop); });
  }

  client::ApiClient api;
  std::vector<client::Revision> acknowledged;
  std::vector<v1::Event> streamed;
  v1::Room view;
  int retried = 0;
  std::atomic<int> moves = 0;
  std::atomic<client::Revision> streamed_to = 0;
  std::atomic<bool> stopping = false;
  std::jthread watcher;
  std::jthread mover;
};

std::vector<v1::Event> HistoryFor(const client::ApiClient& api, const std::string& room) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  v1::RoomService::Stub stub(grpc::CreateCustomChannel(
      FormatAddress(api.server().address), grpc::InsecureChannelCredentials(), arguments));
  std::vector<v1::Event> events;
  v1::ListEventsRequest request;
  request.set_room(room);
  do {
    grpc::ClientContext context;
    context.AddMetadata("authorization", "Bearer " + api.token());
    v1::ListEventsResponse page;
    EXPECT_TRUE(stub.ListEvents(&context, request, &page).ok());
    events.insert(events.end(), page.events().begin(), page.events().end());
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
  return events;
}

void ExpectEachMoveOnce(const BusyCracker& cracker, const std::vector<v1::Event>& history) {
  std::vector<client::Revision> recorded;
  for (const v1::Event& event : history) {
    if (!event.lock().has_tried() || event.player().id() != cracker.api.player().id()) continue;
    std::string digits;
    for (const int digit : event.lock().tried().guess().digits()) digits += std::to_string(digit);
    ASSERT_EQ(digits, BusyCracker::DigitsOf(recorded.size()));
    recorded.push_back(event.revision());
    ASSERT_EQ(event.lock().tried().attempts(), recorded.size());
  }
  EXPECT_EQ(recorded, cracker.acknowledged);
}

void ExpectStreamIsHistory(const BusyCracker& cracker, const std::vector<v1::Event>& history) {
  ASSERT_GE(history.size(), cracker.streamed.size());
  for (std::size_t index = 0; index < cracker.streamed.size(); ++index) {
    ASSERT_EQ(cracker.streamed[index].revision(), index + 1);
    ASSERT_EQ(cracker.streamed[index].SerializeAsString(), history[index].SerializeAsString());
  }
}

v1::Room SeatAndStart(std::deque<BusyCracker>& crackers) {
  v1::CreateRoomRequest request;
  request.mutable_config()->set_clocks(false);
  v1::LockConfig& lock = *request.mutable_config()->mutable_lock();
  lock.set_digits(kLongLock);
  lock.set_house(true);
  lock.set_attempt_limit(0);
  for (int seat = 0; BusyCracker & cracker : crackers) {
    EXPECT_TRUE(cracker.api.SignUp(fmt::format("Player {}", ++seat)));
  }
  v1::Room room = *crackers.front().api.CreateRoom(request);
  for (const BusyCracker& cracker : crackers) EXPECT_TRUE(cracker.api.JoinRoom(room.id(), false));
  v1::StartMatchRequest start;
  start.set_room(room.id());
  EXPECT_TRUE(crackers.front().api.Send(start, {}, {}));
  return room;
}

TEST(ServerCrashes, FiftyKillsLoseNoAcknowledgedMoveAndCountNoneTwice) {
  Server server({"--max-calls-per-second", "1000000"});
  std::deque<BusyCracker> crackers;
  for (int seat = 0; seat < 3; ++seat) crackers.emplace_back(server);
  const v1::Room room = SeatAndStart(crackers);
  for (BusyCracker& cracker : crackers) cracker.Begin(room);

  Random random(3);
  for (int kill = 0; kill < kKills; ++kill) {
    const BusyCracker& pacer = random.Pick(crackers);
    const int enough = pacer.moves + random.Between(2, 20);
    ASSERT_TRUE(Eventually([&] { return pacer.moves >= enough; })) << "After kill " << kill;
    server.Restart();
  }

  for (BusyCracker& cracker : crackers) cracker.stopping = true;
  for (BusyCracker& cracker : crackers) cracker.mover.join();
  const auto last = std::ssize(HistoryFor(crackers.front().api, room.id()));
  for (int seat = 0; BusyCracker & cracker : crackers) {
    ASSERT_TRUE(Eventually([&] { return cracker.streamed_to >= last; }));
    cracker.watcher = {};
    const auto history = HistoryFor(cracker.api, room.id());
    ExpectEachMoveOnce(cracker, history);
    ExpectStreamIsHistory(cracker, history);
    EXPECT_GE(std::ssize(cracker.streamed), last);
    EXPECT_EQ(cracker.view.lock().locks(0).crackers(seat++).attempts(), cracker.moves);
    EXPECT_GT(cracker.retried, 0);
  }
  RecordProperty("events", static_cast<int>(last));
}

}  // namespace
}  // namespace parlour::test
