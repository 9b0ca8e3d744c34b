// parlour-load: measures the CPU time, latency and memory of a real server under many players.
#include <absl/synchronization/mutex.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdio>
#include <exception>

#include "tests/bench/load/meter.h"
#include "tests/bench/load/options.h"
#include "tests/bench/load/scale.h"
#include "tests/bench/load/soak.h"

namespace parlour::load {
namespace {

using std::chrono::seconds;

constexpr seconds kWarmUp{2};

void Play(LoadGenerator& generator, int rate, seconds span) {
  const auto start = Stopwatch::now();
  for (std::int64_t move = 1; move <= rate * span.count(); ++move) {
    generator.MoveOnce();
    generator.RunUntil(start + (Stopwatch::duration(seconds(move)) / rate));
  }
  generator.RunUntil(start + span);
}

void MeasureMoves(const test::Server& server, const Options& options) {
  LoadGenerator generator(server.address(), options.workload);
  if (options.rate == 0) generator.StartClosedLoop();
  Play(generator, options.rate, kWarmUp);
  generator.TakeLatencies();

  const double cpu_before = CpuSeconds(server.pid());
  Play(generator, options.rate, seconds(options.seconds));
  const double cpu = CpuSeconds(server.pid()) - cpu_before;
  auto latencies = generator.TakeLatencies();
  generator.Finish();
  if (latencies.empty()) throw std::runtime_error("No move was delivered in that time.");
  const auto moves = static_cast<double>(latencies.size());
  fmt::print(
      "parlour {} cpu_us_per_move={:.1f} moves_per_s={:.0f} latency_ms_p50={:.1f} "
      "latency_ms_p99={:.1f} memory_mb={:.1f}\n",
      options.name, cpu * 1e6 / moves, moves / options.seconds, Percentile(latencies, 50),
      Percentile(latencies, 99), ResidentKilobytes(server.pid()) / 1000);
}

void MeasureIdling(const test::Server& server, const Options& options) {
  const double empty = ResidentKilobytes(server.pid());
  LoadGenerator generator(server.address(), options.workload);
  Play(generator, 0, kWarmUp);
  const double cpu_before = CpuSeconds(server.pid());
  Play(generator, 0, seconds(options.seconds));
  const double cpu = CpuSeconds(server.pid()) - cpu_before;
  const double full = ResidentKilobytes(server.pid());
  const int players = options.workload.rooms * options.workload.seats;
  fmt::print("parlour idle players={} kb_per_player={:.1f} cpu_percent={:.2f} memory_mb={:.1f}\n",
             players, (full - empty) / players, cpu * 100 / options.seconds, full / 1000);
}

void Run(const Options& options) {
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  std::vector<std::string> flags{"--max-calls-per-second=1000000", "--max-new-players=1000000"};
  if (options.name == "soak") flags.emplace_back("--room-idle-seconds=20");
  const test::Server server(flags);
  if (options.name == "soak") {
    Soak(server, seconds(options.seconds));
  } else if (options.name == "idle") {
    MeasureIdling(server, options);
  } else if (options.name == "rooms") {
    CompareRooms(server, test::Server(flags), options.workload);
  } else if (options.name == "history") {
    CompareHistory(server, test::Server(flags), options.workload);
  } else {
    MeasureMoves(server, options);
  }
}

}  // namespace
}  // namespace parlour::load

int main(int argc, char** argv) {
  try {
    const auto options = parlour::load::ReadOptions(argc, argv);
    if (const int* status = std::get_if<int>(&options)) return *status;
    parlour::load::Run(std::get<parlour::load::Options>(options));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-load: %s\n", error.what());
    return 1;
  }
}
