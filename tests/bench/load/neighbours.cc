#include "tests/bench/load/neighbours.h"

#include <fmt/core.h>

#include <atomic>
#include <functional>
#include <future>
#include <map>

#include "tests/bench/load/meter.h"
#include "tests/bench/load/player_client.h"

namespace parlour::load {
namespace {

constexpr int kQuietRate = 100;
constexpr int kLocksAtOnce = 1'000;
constexpr int kAddsToFillARoom = 10;

void Leave(const PlayerClient& player, const std::string& room) {
  player.Call(&Rooms::LeaveRoom, For<v1::LeaveRoomRequest>(room));
}

// Fills a practice room with locks, again and again, until it has this many events.
v1::Room RoomWithHistory(const PlayerClient& player, int events) {
  v1::CreateRoomRequest create;
  create.mutable_config()->mutable_lock()->set_practice(true);
  v1::Room room = player.Call(&Rooms::CreateRoom, create).room();
  auto add = For<v1::SubmitMoveRequest>(room.id());
  add.mutable_lock()->mutable_add()->set_count(kLocksAtOnce);
  for (int adds = 0; room.revision() < events; ++adds) {
    if (adds % kAddsToFillARoom == 0) {
      if (adds > 0) player.Call(&Rooms::EndMatch, For<v1::EndMatchRequest>(room.id()));
      player.Call(&Rooms::StartMatch, For<v1::StartMatchRequest>(room.id()));
    }
    room.set_revision(player.Call(&Rooms::SubmitMove, add).revision());
  }
  return room;
}

void WatchFromTheStart(const PlayerClient& player, const v1::Room& room) {
  auto watch = For<v1::WatchRoomRequest>(room.id());
  watch.set_after_revision(0);
  grpc::ClientContext context;
  player.AddToken(context);
  const auto stream = player.rooms().WatchRoom(&context, watch);
  for (v1::WatchRoomResponse update; update.revision() < room.revision();)
    Require(stream->Read(&update), "A stream ended.");
  context.TryCancel();
  static_cast<void>(stream->Finish());
}

// The quiet room's 99th percentile while `act` is repeated, and how often that was.
std::pair<double, int> Beside(LoadGenerator& quiet, std::chrono::seconds span,
                              const std::function<void()>& act) {
  std::atomic<bool> stop = false;
  auto neighbour = std::async(std::launch::async, [&] {
    int times = 0;
    for (; act && !stop; ++times) act();
    return times;
  });
  quiet.Play(kQuietRate, span);
  quiet.Finish();
  stop = true;
  auto latencies = quiet.TakeLatencies();
  return {Percentile(latencies, 99), neighbour.get()};
}

}  // namespace

void MeasureNeighbours(const test::Server& server, const Workload& quiet, int events,
                       std::chrono::seconds span) {
  const auto player = [&] { return PlayerClient(Connect(server.address()), "Neighbour"); };
  const PlayerClient watcher = player();
  const v1::Room live = RoomWithHistory(watcher, events / 10);
  const PlayerClient reader = player();
  const PlayerClient author = player();
  const v1::Room closed = RoomWithHistory(author, events);
  Leave(author, closed.id());
  const PlayerClient adder = player();
  const PlayerClient founder = player();
  v1::CreateRoomRequest with_password;
  with_password.set_password("sesame");

  LoadGenerator generator(server.address(), quiet);
  const auto report = [&](const char* name, std::chrono::seconds time,
                          const std::function<void()>& act) {
    const double alone = Beside(generator, span, {}).first;
    const auto [beside, times] = Beside(generator, time, act);
    fmt::print(
        "parlour neighbours {} times={} alone_ms_p99={:.2f} beside_ms_p99={:.2f} ratio={:.1f}\n",
        name, times, alone, beside, beside / alone);
  };
  report("catch_up", span, [&] { WatchFromTheStart(watcher, live); });
  // Only the first read loads the room, so this is measured for a second.
  report("closed_room", std::chrono::seconds(1), [&] {
    reader.Call(&Rooms::GetRoom, For<v1::GetRoomRequest>(closed.id()));
    std::this_thread::sleep_for(std::chrono::seconds(1));
  });
  report("add_locks", span, [&] { Leave(adder, RoomWithHistory(adder, events / 10).id()); });
  report("passwords", span,
         [&] { Leave(founder, founder.Call(&Rooms::CreateRoom, with_password).room().id()); });
}

}  // namespace parlour::load
