// parlour-load: measures the CPU time, latency and memory of a real server under many players.
#include <absl/synchronization/mutex.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "tests/bench/load/floor.h"
#include "tests/bench/load/meter.h"
#include "tests/bench/load/neighbours.h"
#include "tests/bench/load/options.h"
#include "tests/bench/load/scale.h"
#include "tests/bench/load/soak.h"

namespace parlour::load {
namespace {

using std::chrono::seconds;

constexpr seconds kWarmUp{2};

void MeasureMoves(const test::Server& server, const Options& options) {
  LoadGenerator generator(server.address(), options.workload);
  if (options.rate == 0) generator.StartClosedLoop();
  generator.Play(options.rate, kWarmUp);
  generator.TakeLatencies();

  const double cpu_before = CpuSeconds(server.pid());
  generator.Play(options.rate, seconds(options.seconds));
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
  generator.Play(0, kWarmUp);
  const double cpu_before = CpuSeconds(server.pid());
  generator.Play(0, seconds(options.seconds));
  const double cpu = CpuSeconds(server.pid()) - cpu_before;
  const double full = ResidentKilobytes(server.pid());
  const int players = options.workload.rooms * options.workload.seats;
  fmt::print("parlour idle players={} kb_per_player={:.1f} cpu_percent={:.2f} memory_mb={:.1f}\n",
             players, (full - empty) / players, cpu * 100 / options.seconds, full / 1000);
}

double FolderMegabytes(const std::filesystem::path& folder) {
  double bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) bytes += static_cast<double>(entry.file_size());
  }
  return bytes / 1e6;
}

// Every player moves once in ten seconds. Then the server is killed, and its start is timed.
void MeasureCrowd(test::Server& server, const Options& options) {
  const int players = options.workload.rooms * options.workload.seats;
  const int rate = options.rate == 0 ? std::max(players / 10, 1) : options.rate;
  {
    LoadGenerator generator(server.address(), options.workload);
    generator.Play(rate, std::min(seconds(options.seconds), seconds(10)));
    generator.TakeLatencies();
    const double cpu_before = CpuSeconds(server.pid());
    const double stored_before = FolderMegabytes(server.home().path());
    const auto start = Stopwatch::now();
    generator.Play(rate, seconds(options.seconds));
    generator.Finish();
    const std::chrono::duration<double> taken = Stopwatch::now() - start;
    auto latencies = generator.TakeLatencies();
    fmt::print(
        "parlour crowd players={} moves_per_s={:.0f} cpu_percent={:.0f} memory_mb={:.0f} "
        "latency_ms_p50={:.1f} latency_ms_p99={:.1f} journal_mb_per_minute={:.1f}\n",
        players, static_cast<double>(latencies.size()) / taken.count(),
        (CpuSeconds(server.pid()) - cpu_before) * 100 / taken.count(),
        ResidentKilobytes(server.pid()) / 1000, Percentile(latencies, 50),
        Percentile(latencies, 99),
        (FolderMegabytes(server.home().path()) - stored_before) * 60 / taken.count());
    server.process().Signal(SIGKILL);
    server.process().Wait();
  }
  const auto start = Stopwatch::now();
  server.Restart();
  fmt::print("parlour crowd restart_s={:.1f} memory_mb={:.0f}\n",
             std::chrono::duration<double>(Stopwatch::now() - start).count(),
             ResidentKilobytes(server.pid()) / 1000);
}

void Run(const Options& options) {
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  if (options.bare) {
    MeasureFloor(options);
    return;
  }
  std::vector<std::string> flags{"--max-calls-per-second=1000000", "--max-new-players=1000000",
                                 "--max-events-per-hour=1000000000", "--max-rooms=100000"};
  if (options.name == "crowd")
    flags.emplace_back("--grace-seconds=600");  // Setting up takes minutes.
  if (options.name == "soak") flags.emplace_back("--room-idle-seconds=20");
  test::Server server(flags);
  if (options.name == "soak") {
    Soak(server, seconds(options.seconds));
  } else if (options.name == "idle") {
    MeasureIdling(server, options);
  } else if (options.name == "crowd") {
    MeasureCrowd(server, options);
  } else if (options.name == "neighbours") {
    MeasureNeighbours(server, options.workload, options.events, seconds(options.seconds));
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
