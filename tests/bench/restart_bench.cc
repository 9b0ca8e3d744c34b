// How long the service takes to load its live rooms at startup, and whether closed rooms slow it.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <atomic>
#include <thread>

#include "server/store/sqlite_journal.h"
#include "tests/support/service/test_server.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {
namespace {

constexpr int kEventsInARoom = 100;

// A race of four in which every move has a request id, which must be stored and loaded again.
Records OneRoom() {
  TestServer server;
  const std::vector<std::string> names{"Ada", "Bob", "Cy", "Di"};
  server.Play("lock { house: true attempt_limit: 0 }", {names.begin() + 1, names.end()});
  for (int move = 0; server.View("Ada").revision() < kEventsInARoom; ++move) {
    std::ignore = server.Move(
        names[move % names.size()],
        fmt::format("request_id: '{:032}' lock {{ attempt {{ digits: [1,2,3,4] }} }}", move));
  }
  return *server.journal.Read(server.room, 0, kEventsInARoom);
}

// The record as it would be in another room, with other players.
Record InRoom(Record record, int room) {
  auto& event = *record.mutable_event();
  const auto rename = [room](v1::Player& player) {
    player.mutable_id()->replace(0, 6, fmt::format("{:06}", room));
  };
  if (event.has_player()) rename(*event.mutable_player());
  if (event.has_room_created()) {
    event.mutable_room_created()->set_id(fmt::format("{:014}", room));
    event.mutable_room_created()->set_code(std::to_string(room));
  } else if (event.has_round_started()) {
    for (auto& player : *event.mutable_round_started()->mutable_players()) rename(player);
    rename(*event.mutable_round_started()->mutable_leader());
  } else if (event.lock().has_added()) {
    for (auto& player : *event.mutable_lock()->mutable_added()->mutable_crackers()) rename(player);
  }
  return record;
}

// One event an append, with the rooms interleaved: the worst layout that play can leave.
void Fill(const std::filesystem::path& folder, int live, int closed) {
  const auto journal = *SqliteJournal::Open(folder);
  std::atomic<int> waiting = 0;
  Records records = OneRoom();
  records.push_back(
      Parse<Record>(fmt::format("event {{ revision: {} room_closed {{}} }}", kEventsInARoom + 1)));
  for (const Record& record : records) {
    for (int room = record.event().has_room_closed() ? live : 0; room < live + closed; ++room) {
      ++waiting;
      journal->Append(fmt::format("{:014}", room), record.event().revision() - 1,
                      Given(Only(InRoom(record, room))), [&](bool /*committed*/) { --waiting; });
    }
    while (waiting > 0) std::this_thread::yield();
  }
}

void Restart(benchmark::State& state) {
  const TempFolder folder;
  Fill(folder.path(), static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
  for ([[maybe_unused]] const auto iteration : state) {
    const auto heap_before = mallinfo2().uordblks;
    FakeClock clock;
    Random random(1);
    const auto start = std::chrono::steady_clock::now();
    const auto journal = *SqliteJournal::Open(folder.path());
    GameService service(*journal, clock, random, {.history_days = 0});
    if (!service.Start()) state.SkipWithError("The rooms did not load.");
    state.SetIterationTime(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    state.counters["heap_MB"] = static_cast<double>(mallinfo2().uordblks - heap_before) / 1e6;
    journal->Stop();
  }
}

BENCHMARK(Restart)
    ->ArgNames({"live", "closed"})
    ->Args({10'000, 0})
    ->Args({1'000, 0})
    ->Args({1'000, 10'000})
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlour::test
