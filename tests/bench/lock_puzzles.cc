// `knuth` over every secret, compared with the plain search. All times are CPU time.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <cstdint>
#include <ctime>
#include <numeric>
#include <vector>

#include "common/games/lock/decision_tree.h"
#include "common/games/lock/trial.h"
#include "tests/support/reference/plain_cracker.h"

namespace parlour::lock {
namespace {

constexpr double kMostPlainCodes = 10'000;  // Its table takes a byte for each pair of codes.

double SecondsSince(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void LockKnuth(benchmark::State& state, const Shape& shape, const Digits& first_guess) {
  const Trial trial{.shape = shape, .strategy = Strategy::kKnuth, .first_guess = first_guess};
  std::vector<std::int64_t> attempts;
  std::clock_t start = std::clock();
  while (state.KeepRunning()) attempts = *RunTrial(trial);
  const double fast = SecondsSince(start) / static_cast<double>(state.iterations());
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;

  std::vector<std::int64_t> secrets(attempts.size());
  std::iota(secrets.begin(), secrets.end(), 0);
  start = std::clock();
  benchmark::DoNotOptimize(CrackWithPegs(trial, secrets, Instructions::kPortable));
  state.counters["portable_s"] = SecondsSince(start);

  if (CountCodes(shape) > kMostPlainCodes) return;
  start = std::clock();
  const auto plain_attempts = reference::PlainCrack(shape, trial.strategy, first_guess);
  const double plain = SecondsSince(start);
  state.counters["plain_s"] = plain;
  state.counters["times_plain"] = plain / fast;
  if (plain_attempts != attempts) state.SkipWithError("The plain search plays differently.");
}
// The plain search comes last, so that its table does not count in either case's peak memory.
BENCHMARK_CAPTURE(LockKnuth, 5_of_8, Shape{5, 8}, Digits{0, 0, 1, 1, 2})
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(LockKnuth, 4_of_10, Shape{4, 10}, Digits{0, 1, 2, 3})
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlour::lock
