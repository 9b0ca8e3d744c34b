#include "client/console/api/server_process.h"

#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

#include "common/platform/discovery.h"
#include "common/platform/process.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

constexpr const char* kServerName = "parlour-server";
constexpr std::chrono::seconds kStartTimeout{20};

// This process's environment without its PARLOUR_ variables, so that a password meant for another
// server is not set on this one. Two that a player may need for this server are kept.
std::vector<std::string> ServerEnvironment() {
  std::vector<std::string> entries = platform::Environment();
  std::erase_if(entries, [](const std::string& entry) {
    return entry.starts_with("PARLOUR_") && !entry.starts_with(platform::kNoDiscoveryVariable) &&
           !entry.starts_with("PARLOUR_START_WITHOUT_KEY=");
  });
  return entries;
}

// The banner opens with "listening on HOST:PORT" and ends with the line "ready".
std::optional<int> ReadPortFromBanner(const platform::BackgroundProcess& server) {
  std::string text;
  while (text.find("\nready\n") == std::string::npos) {
    const std::string bytes = server.Read(kStartTimeout);
    if (bytes.empty()) return std::nullopt;
    text += bytes;
  }
  text.erase(text.find('\n'));
  const auto address = ReadAddress(text.substr(text.rfind(' ') + 1));
  return address ? std::optional(address->port) : std::nullopt;
}

}  // namespace

ApiResult<int> StartServerProcess(const Address& listen, const std::filesystem::path& data,
                                  const FileLock& lock) {
  // If the home folder is not writable, the server runs without a log.
  const std::filesystem::path log =
      MakePrivateFolder(StateFolder()) ? StateFolder() / "server.log" : "";
  const platform::BackgroundProcess server(
      {.words = {platform::ProgramBeside(kServerName), "--listen", FormatAddress(listen), "--data",
                 data.string(), "--stop-when-idle", "10"},
       .environment = ServerEnvironment(),
       .lock = lock,
       .log = log});
  if (server.error()) {
    return Failure{.message =
                       fmt::format("Could not start {}: {}. Put it beside parlour or on PATH, or "
                                   "name a running server with --server HOST[:PORT].",
                                   kServerName, server.error().message())};
  }
  if (const auto port = ReadPortFromBanner(server)) return *port;
  server.Kill();
  return Failure{.message = fmt::format("{} did not start. Its log is {}", kServerName,
                                        CleanLine(log.string()))};
}

}  // namespace parlour::client
