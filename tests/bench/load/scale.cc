#include "tests/bench/load/scale.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "tests/bench/load/meter.h"

namespace parlour::load {
namespace {

constexpr int kFullBoards = 200;  // Moves in a room, after which its boards grow no longer.

// A server and its players.
class Side {
 public:
  Side(const test::Server& server, const Workload& workload, int history)
      : pid_(server.pid()), crowd_(server.address(), workload) {
    Cost(history * workload.rooms);
  }

  // Makes at least so many moves, and gives the server's CPU time for one, in microseconds.
  double Cost(int moves) {
    const double before = CpuSeconds(pid_);
    std::size_t made = 0;
    crowd_.Rush();
    while (std::cmp_less(made, moves)) {
      crowd_.RunUntil(Stopwatch::now() + std::chrono::milliseconds(10));
      made += crowd_.TakeLatencies().size();
    }
    crowd_.Finish();
    made += crowd_.TakeLatencies().size();
    return (CpuSeconds(pid_) - before) * 1e6 / static_cast<double>(made);
  }

 private:
  pid_t pid_;
  Crowd crowd_;
};

// In short turns, since a machine's speed drifts by more than the difference.
void Alternate(const char* name, Side& usual, Side& other, int moves) {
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
  Side few(usual, workload, kFullBoards);
  Side many(larger, tenfold, kFullBoards);
  Alternate("rooms", few, many, 80 * workload.rooms);
}

// The younger rooms end with under 500 moves, so the older always have ten times as many.
void CompareHistory(const test::Server& usual, const test::Server& older,
                    const Workload& workload) {
  Side young(usual, workload, kFullBoards);
  Side old(older, workload, 5'000);
  Alternate("history", young, old, 12 * workload.rooms);
}

}  // namespace parlour::load
