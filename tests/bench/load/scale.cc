#include "tests/bench/load/scale.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "tests/bench/load/meter.h"

namespace parlour::load {
namespace {

constexpr int kFullBoards = 200;  // Moves in a room after which its boards stop growing.

class LoadedServer {
 public:
  LoadedServer(const test::Server& server, const Workload& workload, int history)
      : pid_(server.pid()), generator_(server.address(), workload) {
    Cost(history * workload.rooms);
  }

  // Makes at least so many moves, and gives the server's CPU time for one, in microseconds.
  double Cost(int moves) {
    const double before = CpuSeconds(pid_);
    std::size_t made = 0;
    generator_.StartClosedLoop();
    while (std::cmp_less(made, moves)) {
      generator_.RunUntil(Stopwatch::now() + std::chrono::milliseconds(10));
      made += generator_.TakeLatencies().size();
    }
    generator_.Finish();
    made += generator_.TakeLatencies().size();
    return (CpuSeconds(pid_) - before) * 1e6 / static_cast<double>(made);
  }

 private:
  pid_t pid_;
  LoadGenerator generator_;
};

// Measures the two in short alternating runs, since a machine's speed drifts more than they differ.
void Alternate(const char* name, LoadedServer& usual, LoadedServer& other, int moves) {
  std::vector<double> ratios(15);
  for (double& ratio : ratios) {
    const double cost = usual.Cost(moves);
    ratio = other.Cost(moves) / cost;
  }
  fmt::print("parlour {} ratio={:.2f} lower_quartile={:.2f} upper_quartile={:.2f}\n", name,
             Percentile(ratios, 50), Percentile(ratios, 25), Percentile(ratios, 75));
}

}  // namespace

void CompareRooms(const test::Server& usual, const test::Server& larger, const Workload& workload) {
  Workload tenfold = workload;
  tenfold.rooms *= 10;
  LoadedServer few(usual, workload, kFullBoards);
  LoadedServer many(larger, tenfold, kFullBoards);
  Alternate("rooms", few, many, 80 * workload.rooms);
}

// The younger rooms end with under 500 moves, so the older always have ten times as many.
void CompareHistory(const test::Server& usual, const test::Server& older,
                    const Workload& workload) {
  LoadedServer young(usual, workload, kFullBoards);
  LoadedServer old(older, workload, 5'000);
  Alternate("history", young, old, 12 * workload.rooms);
}

}  // namespace parlour::load
