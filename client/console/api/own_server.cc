#include "client/console/api/own_server.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <tuple>

#include "client/console/api/api_client.h"
#include "client/console/api/files.h"
#include "client/console/api/retry.h"
#include "client/console/api/server_process.h"
#include "common/platform/files.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kStartOrStopTime{20};
constexpr const char* kAddressFile = "address";
constexpr const char* kRunningLock = "running.lock";

// Meaningful only while the folder's lock is held. Absent while the server is starting.
std::optional<Endpoint> WrittenEndpoint(Reach reach) {
  const auto text = ReadSmallFile(OwnFolder(reach) / kAddressFile);
  const auto address = ReadAddress(text ? *text : "");
  if (!address) return std::nullopt;
  return Endpoint{.address = *address, .own = reach};
}

std::optional<Endpoint> RunningEndpoint(Reach reach) {
  Backoff backoff(kStartOrStopTime);
  while (FileLock(OwnFolder(reach) / kRunningLock).held_elsewhere()) {
    if (auto server = WrittenEndpoint(reach)) return server;
    if (!backoff.Pause({})) break;
  }
  return std::nullopt;
}

ApiResult<Endpoint> StartIn(const fs::path& folder, const FileLock& lock, Reach reach, int port) {
  std::error_code ignored;
  fs::remove(folder / kAddressFile, ignored);
  const std::string host = reach == Reach::kNetwork ? "0.0.0.0" : LocalAddress().host;
  const auto taken = StartServerProcess({.host = host, .port = port}, folder, lock);
  PARLOUR_TRY(taken);
  const Address address{.host = LocalAddress().host, .port = *taken};
  std::ignore = platform::WriteFileAtomically(folder / kAddressFile, FormatAddress(address) + '\n');
  return Endpoint{.address = address, .own = reach};
}

ApiResult<Endpoint> StartOnAFreePort(const fs::path& folder, const FileLock& lock, Reach reach,
                                     int preferred) {
  auto server = StartIn(folder, lock, reach, preferred);
  return server ? server : StartIn(folder, lock, reach, 0);
}

// If the home folder is not writable the game can still be played, but not resumed later.
ApiResult<Endpoint> StartInTempFolder(Reach reach, int port) {
  std::error_code ignored;
  const auto folder = platform::CreateUniqueFolder(fs::temp_directory_path(ignored) / "parlour-");
  if (!folder) {
    return Failure{.message = fmt::format("Cannot make the folder {} to keep games in.",
                                          CleanLine(OwnFolder(reach).string()))};
  }
  const auto server = StartOnAFreePort(*folder, FileLock(*folder / kRunningLock), reach, port);
  PARLOUR_TRY(server);
  return Endpoint{.address = server->address};
}

}  // namespace

fs::path OwnFolder(Reach reach) {
  return DataFolder() / (reach == Reach::kNetwork ? "network" : "loopback");
}

std::vector<Endpoint> RunningOwnServers() {
  std::vector<Endpoint> servers;
  for (const Reach reach : {Reach::kThisComputer, Reach::kNetwork}) {
    if (const auto server = RunningEndpoint(reach)) servers.push_back(*server);
  }
  return servers;
}

Endpoint IdentifyOwnServer(Endpoint server) {
  if (server.tls || !IsLoopback(server.address)) return server;
  for (const Endpoint& own : RunningOwnServers()) {
    if (ServerKey({.address = own.address}) == ServerKey(server)) return own;
  }
  return server;
}

ApiResult<Endpoint> FindOrStartOwnServer(Reach reach, int port) {
  const fs::path folder = OwnFolder(reach);
  if (!MakePrivateFolder(folder)) return StartInTempFolder(reach, port);
  Backoff backoff(kStartOrStopTime);
  do {
    const FileLock lock(folder / kRunningLock);
    if (!lock.held_elsewhere()) return StartOnAFreePort(folder, lock, reach, port);
    if (const auto server = WrittenEndpoint(reach); server && ApiClient(*server).Answers()) {
      return *server;
    }
  } while (backoff.Pause({}));
  return Failure{
      .message = fmt::format(
          "The parlour-server that keeps its games in {} is running but does not answer.",
          CleanLine(folder.string()))};
}

void RestartOwnServer(const Endpoint& server) {
  if (!server.own) return;
  const fs::path folder = OwnFolder(*server.own);
  const FileLock lock(folder / kRunningLock);
  if (!lock.held_elsewhere()) std::ignore = StartIn(folder, lock, *server.own, server.address.port);
}

}  // namespace parlour::client
