// parlour-sim: runs the simulator over a range of seeds.
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <optional>
#include <span>

#include "common/text/text.h"
#include "tests/sim/model/fault_sim.h"
#include "tests/sim/model/secrecy_sim.h"

namespace parlour::sim {
namespace {

struct Range {
  std::int64_t first = 0;
  std::int64_t count = 1;
  bool sqlite = false;
};

// Formatted before each seed runs, because formatting is not safe in a signal handler.
std::array<char, 128> replay_line;
std::size_t replay_length = 0;
struct sigaction usual_on_fault;

void SayHowToReplay() { std::ignore = write(STDERR_FILENO, replay_line.data(), replay_length); }

// On return the fault happens again, and the system or a sanitizer then reports it.
void OnFatalSignal(int signal) {
  SayHowToReplay();
  if (signal == SIGSEGV) sigaction(SIGSEGV, &usual_on_fault, nullptr);
}

std::optional<Range> ReadRange(std::span<char*> words) {
  Range range;
  range.sqlite = !words.empty() && words[0] == std::string_view("--sqlite");
  if (range.sqlite) words = words.subspan(1);
  for (; words.size() >= 2; words = words.subspan(2)) {
    const std::string_view flag = words[0];
    const std::int64_t value = ParseInteger(words[1]).value_or(-1);
    if (flag == "--seed" && value >= 0) {
      range.first = value;
    } else if (flag == "--seeds" && value > 0) {
      range.count = value;
    } else {
      return std::nullopt;
    }
  }
  return words.empty() ? std::optional(range) : std::nullopt;
}

int Simulate(Range range) {
  sigaction(SIGSEGV, nullptr, &usual_on_fault);
  std::signal(SIGSEGV, OnFatalSignal);
  std::signal(SIGABRT, OnFatalSignal);
  Tally tally;
  for (std::int64_t done = 0; done < range.count; ++done) {
    const std::uint64_t seed = static_cast<std::uint64_t>(range.first) + done;
    replay_length = fmt::format_to_n(replay_line.data(), replay_line.size(),
                                     "Seed {0} failed. Replay it with: parlour-sim {1}--seed {0}\n",
                                     seed, range.sqlite ? "--sqlite " : "")
                        .size;
    try {
      const auto sqlite = range.sqlite ? std::make_unique<SqliteCopy>() : nullptr;
      RunFaultSim(seed, tally, JournalBug::kNone, sqlite.get());
      RunSecrecySim(seed, tally);
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      SayHowToReplay();
      return 1;
    }
  }
  for (const auto& [what, count] : tally) fmt::print("{:>10} {}\n", count, what);
  fmt::print("{} passed, starting from {}.\n", Counted(range.count, "seed"), range.first);
  return 0;
}

}  // namespace
}  // namespace parlour::sim

// NOLINTNEXTLINE(bugprone-exception-escape): an exception should end the test with its message.
int main(int argc, char** argv) {
  const auto range = parlour::sim::ReadRange(std::span(argv, argc).subspan(1));
  if (range) return parlour::sim::Simulate(*range);
  std::fputs(
      "Usage: parlour-sim [--sqlite] [--seed N] [--seeds COUNT]\n"
      "Runs COUNT seeds (1 or more; 1 by default), starting from N (0 or more; 0 by default).\n",
      stderr);
  return 2;
}
