#include "tests/bench/load/soak.h"

#include <fmt/core.h>

#include <deque>
#include <thread>

#include "tests/bench/load/guest.h"
#include "tests/bench/load/meter.h"

namespace parlour::load {
namespace {

constexpr int kPartySize = 4;
constexpr int kMovesEach = 5;
constexpr std::chrono::milliseconds kPartyEvery{100};

// A guest who reads the room's stream, views and all.
struct Partygoer {
  Partygoer(const std::string& address, std::size_t number)
      : guest(address, fmt::format("Guest {}", number)) {}

  void Watch(const std::string& room) {
    guest.Sign(context);
    stream = guest.rooms().WatchRoom(&context, For<v1::WatchRoomRequest>(room));
  }

  void ReadUpTo(std::int64_t revision) const {
    for (v1::WatchRoomResponse update; update.revision() < revision;) {
      if (!stream->Read(&update)) throw std::runtime_error("A stream ended.");
    }
  }

  Guest guest;
  grpc::ClientContext context;
  std::unique_ptr<grpc::ClientReader<v1::WatchRoomResponse>> stream;
};

// Four newcomers and a bot play. Then they finish and leave, or just vanish and leave the room to
// go idle.
void Party(const std::string& address, bool vanish) {
  using Rooms = Guest::Rooms;
  std::deque<Partygoer> party;
  while (party.size() < kPartySize) party.emplace_back(address, party.size() + 1);
  const Guest& host = party.front().guest;
  const auto room = host.Call(&Rooms::CreateRoom, EndlessLock(v1::LOCK_MODE_RACE)).room().id();
  for (Partygoer& goer : party) {
    goer.guest.Call(&Rooms::JoinRoom, For<v1::JoinRoomRequest>(room));
    goer.Watch(room);
  }
  host.Call(&Rooms::AddBots, For<v1::AddBotsRequest>(room));
  host.Call(&Rooms::StartMatch, For<v1::StartMatchRequest>(room));
  auto attempt = Attempt(room);
  std::int64_t revision = 0;
  for (int move = 0; move < kMovesEach; ++move) {
    attempt.set_request_id(std::to_string(move));
    for (const Partygoer& goer : party) {
      revision = goer.guest.Call(&Rooms::SubmitMove, attempt).revision();
    }
  }
  for (const Partygoer& goer : party) goer.ReadUpTo(revision);
  if (vanish) return;
  host.Call(&Rooms::EndRound, For<v1::EndRoundRequest>(room));
  for (const Partygoer& goer : party) {
    goer.guest.Call(&Rooms::LeaveRoom, For<v1::LeaveRoomRequest>(room));
  }
}

}  // namespace

void Soak(const test::Server& server, std::chrono::seconds span) {
  constexpr int kReports = 10;
  const auto start = std::chrono::steady_clock::now();
  int parties = 0;
  for (int report = 1; report <= kReports; ++report) {
    const auto elapsed = std::chrono::milliseconds(span) * report / kReports;
    while (std::chrono::steady_clock::now() < start + elapsed) {
      Party(server.address(), ++parties % 2 == 0);
      std::this_thread::sleep_until(start + (parties * kPartyEvery));
    }
    fmt::print("parlour soak seconds={:.0f} rooms={} players={} memory_mb={:.1f}\n",
               std::chrono::duration<double>(elapsed).count(), parties, parties * kPartySize,
               ResidentKilobytes(server.pid()) / 1000);
    std::fflush(stdout);
  }
}

}  // namespace parlour::load
