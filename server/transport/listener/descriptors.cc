#include "server/transport/listener/descriptors.h"

#include <cstdint>
#include <filesystem>
#include <iterator>

#include "common/platform/process.h"
#include "server/telemetry/log.h"
#include "server/transport/listener/listener.h"

namespace parlour {
namespace {

// Descriptors reserved for files opened later: the database's readers (two for each thread that
// reads), the two alert senders with their DNS look-ups, discovery, and metrics scrapers.
constexpr std::int64_t kReservedFiles = 48;

std::int64_t CountOpenFiles() {
  constexpr std::int64_t kFallbackCount = 64;
  std::error_code error;
  const std::filesystem::directory_iterator files("/proc/self/fd", error);
  return error ? kFallbackCount : std::distance(files, {});
}

}  // namespace

Result<int, std::string> ConnectionCapacity(int wanted) {
  const std::int64_t files = platform::RaiseFileLimit();
  const std::int64_t reserved = CountOpenFiles() + kReservedFiles + Listener::kMostRefusedAtOnce;
  if (files <= reserved) {
    return fmt::format(
        "The limit of {} open files leaves none for players. Raise it well above {}, with "
        "ulimit -n or LimitNOFILE.",
        files, reserved);
  }
  if (files - reserved >= wanted) return wanted;
  log::Warning(
      "The limit on open files allows fewer connections than --max-connections. Raise it with "
      "ulimit -n or LimitNOFILE.",
      {{"open_files", files}, {"max_connections", files - reserved}});
  return static_cast<int>(files - reserved);
}

}  // namespace parlour
