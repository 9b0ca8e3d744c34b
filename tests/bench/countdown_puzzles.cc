// The Countdown solver and the sweep, each compared with the plain search. All times are CPU time.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include "common/crypto/random.h"
#include "common/games/countdown/dealer.h"
#include "common/games/countdown/solver.h"
#include "common/games/countdown/sweep.h"
#include "common/games/countdown/ways.h"
#include "tests/support/reference/plain_search.h"

namespace parlour::countdown {
namespace {

constexpr int kTimedPuzzles = 5'000;
constexpr std::size_t kSampleStride = 13;  // The plain search is timed on every 13th selection.

template <typename Work>
double CpuSeconds(const Work& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
  };
  const double start = now();
  work();
  return now() - start;
}

void SolveAndPrint(const Puzzle& puzzle) {
  benchmark::DoNotOptimize(ToString(Solve(puzzle)->expression));
}

// The fastest of three runs, so that an interruption is not mistaken for a hard puzzle.
double SteadySeconds(const Puzzle& puzzle) {
  const auto run = [&] { return CpuSeconds([&] { SolveAndPrint(puzzle); }); };
  return std::min({run(), run(), run()});
}

void CountdownSweep(benchmark::State& state) {
  std::vector<SweptSelection> selections;
  double fast = 0;
  while (state.KeepRunning()) {
    fast += CpuSeconds([&] {
      selections = Sweep();
      benchmark::DoNotOptimize(Summarise(selections));
    });
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  double sampled = 0;
  double plain = 0;
  for (std::size_t at = 0; at < selections.size(); at += kSampleStride, ++sampled) {
    plain +=
        CpuSeconds([&] { benchmark::DoNotOptimize(reference::PlainReach(selections[at].tiles)); });
  }
  plain *= static_cast<double>(selections.size()) / sampled;
  state.counters["plain_s"] = plain;
  state.counters["times_plain"] = plain * static_cast<double>(state.iterations()) / fast;
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(CountdownSweep)->Iterations(10)->Unit(benchmark::kMillisecond);

void CountdownSolve(benchmark::State& state) {
  Random random(1);
  std::vector<Puzzle> puzzles;
  puzzles.reserve(kTimedPuzzles);
  for (int count = 0; count < kTimedPuzzles; ++count) {
    puzzles.push_back(DealTv(count % (kLargeTiles + 1), {}, random));
  }
  const double fast = CpuSeconds([&] {
    for (std::size_t at = 0; state.KeepRunning(); ++at) SolveAndPrint(puzzles[at]);
  });
  const double plain = CpuSeconds([&] {
    for (const Puzzle& puzzle : puzzles) {
      benchmark::DoNotOptimize(reference::PlainNearest(puzzle.tiles, puzzle.target));
    }
  });
  const double first_found = CpuSeconds([&] {
    for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(FindNearest(puzzle));
  });
  const double every_way = CpuSeconds([&] {
    for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(ListWays(puzzle, *Solve(puzzle)));
  });
  state.counters["first_found_us"] = first_found * 1e6 / kTimedPuzzles;
  state.counters["easiest_to_first"] = fast / first_found;
  state.counters["all_to_first"] = every_way / first_found;
  double worst = 0;
  for (const Puzzle& puzzle : puzzles) worst = std::max(worst, SteadySeconds(puzzle));
  state.counters["worst_us"] = worst * 1e6;
  state.counters["plain_us"] = plain * 1e6 / kTimedPuzzles;
  state.counters["times_plain"] = plain / fast;
}
BENCHMARK(CountdownSolve)->Iterations(kTimedPuzzles)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace parlour::countdown
