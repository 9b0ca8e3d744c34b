#include "tests/bench/load/soak.h"

#include <fmt/core.h>

#include <deque>
#include <thread>

#include "tests/bench/load/meter.h"
#include "tests/bench/load/player_client.h"

namespace parlour::load {
namespace {

constexpr int kPlayersPerRoom = 4;
constexpr int kMovesEach = 5;
constexpr std::chrono::milliseconds kRoomInterval{100};

// A player who reads the room's stream, including its views.
struct SoakPlayer {
  SoakPlayer(const std::string& address, std::size_t number)
      : client(Connect(address), fmt::format("Guest {}", number)) {}

  void Watch(const std::string& room) {
    client.AddToken(context);
    stream = client.rooms().WatchRoom(&context, For<v1::WatchRoomRequest>(room));
  }

  void ReadUpTo(std::int64_t revision) const {
    for (v1::WatchRoomResponse update; update.revision() < revision;) {
      if (!stream->Read(&update)) throw std::runtime_error("A stream ended.");
    }
  }

  PlayerClient client;
  grpc::ClientContext context;
  std::unique_ptr<grpc::ClientReader<v1::WatchRoomResponse>> stream;
};

// Four new players and a bot play. Then they end the round and leave or, with `abandon`, just
// disconnect, so that the room goes idle.
void PlayOneRoom(const std::string& address, bool abandon) {
  std::deque<SoakPlayer> players;
  while (players.size() < kPlayersPerRoom) players.emplace_back(address, players.size() + 1);
  const PlayerClient& host = players.front().client;
  const auto room = host.Call(&Rooms::CreateRoom, EndlessLock(v1::LOCK_MODE_RACE)).room().id();
  for (SoakPlayer& player : players) {
    player.client.Call(&Rooms::JoinRoom, For<v1::JoinRoomRequest>(room));
    player.Watch(room);
  }
  host.Call(&Rooms::AddBots, For<v1::AddBotsRequest>(room));
  host.Call(&Rooms::StartMatch, For<v1::StartMatchRequest>(room));
  auto attempt = Attempt(room);
  std::int64_t revision = 0;
  for (int move = 0; move < kMovesEach; ++move) {
    attempt.set_request_id(std::to_string(move));
    for (const SoakPlayer& player : players) {
      revision = player.client.Call(&Rooms::SubmitMove, attempt).revision();
    }
  }
  for (const SoakPlayer& player : players) player.ReadUpTo(revision);
  if (abandon) return;
  host.Call(&Rooms::EndRound, For<v1::EndRoundRequest>(room));
  for (const SoakPlayer& player : players) {
    player.client.Call(&Rooms::LeaveRoom, For<v1::LeaveRoomRequest>(room));
  }
}

}  // namespace

void Soak(const test::Server& server, std::chrono::seconds span) {
  constexpr int kReports = 10;
  const auto start = std::chrono::steady_clock::now();
  int rooms = 0;
  for (int report = 1; report <= kReports; ++report) {
    const auto elapsed = std::chrono::milliseconds(span) * report / kReports;
    while (std::chrono::steady_clock::now() < start + elapsed) {
      PlayOneRoom(server.address(), ++rooms % 2 == 0);
      std::this_thread::sleep_until(start + (rooms * kRoomInterval));
    }
    fmt::print("parlour soak seconds={:.0f} rooms={} players={} memory_mb={:.1f}\n",
               std::chrono::duration<double>(elapsed).count(), rooms, rooms * kPlayersPerRoom,
               ResidentKilobytes(server.pid()) / 1000);
    std::fflush(stdout);
  }
}

}  // namespace parlour::load
