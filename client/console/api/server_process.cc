#include "client/console/api/server_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "common/platform/discovery.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* kServerName = "parlour-server";
constexpr int kStartTimeoutMs = 20'000;

// Beside this program, or else a bare name to look for on PATH.
std::string ServerProgram() {
  std::error_code error;
  const fs::path beside = fs::read_symlink("/proc/self/exe", error).replace_filename(kServerName);
  return !error && access(beside.c_str(), X_OK) == 0 ? beside.string() : kServerName;
}

// If the home folder is not writable, the server runs without a log.
fs::path PrepareLog() {
  return MakePrivateFolder(StateFolder()) ? StateFolder() / "server.log" : "/dev/null";
}

// This process's environment without its PARLOUR_ variables, so that a password meant for another
// server is not set on this one. Two that a player may need for this server are kept.
std::vector<char*> ServerEnvironment() {
  std::vector<char*> entries;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!text.starts_with("PARLOUR_") || text.starts_with(platform::kNoDiscoveryVariable) ||
        text.starts_with("PARLOUR_START_WITHOUT_KEY=")) {
      entries.push_back(*entry);
    }
  }
  entries.push_back(nullptr);
  return entries;
}

ApiResult<pid_t> SpawnServer(const Address& listen, const fs::path& data, int lock, int banner,
                             const fs::path& log) {
  constexpr int kLockDescriptor = STDERR_FILENO + 1;
  std::array<std::string, 7> words = {
      ServerProgram(), "--listen", FormatAddress(listen), "--data", data, "--stop-when-idle", "10"};
  std::array<char*, words.size() + 1> argv{};
  for (std::size_t index = 0; index < words.size(); ++index) argv[index] = words[index].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, banner, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, lock, kLockDescriptor);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_addclosefrom_np(&files, kLockDescriptor + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, argv[0], &files, &attributes, argv.data(), ServerEnvironment().data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error == 0) return pid;
  return Failure{.message = fmt::format(
                     "Could not start {}: {}. Put it beside parlour or on PATH, or name a running "
                     "server with --server HOST[:PORT].",
                     kServerName, std::generic_category().message(error))};
}

// The banner opens with "listening on HOST:PORT" and ends with the line "ready".
std::optional<int> ReadPortFromBanner(int banner) {
  std::string text;
  while (text.find("\nready\n") == std::string::npos) {
    pollfd readable{.fd = banner, .events = POLLIN};
    std::array<char, 256> bytes{};
    if (poll(&readable, 1, kStartTimeoutMs) <= 0) return std::nullopt;
    const ssize_t count = read(banner, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    text.append(bytes.data(), count);
  }
  text.erase(text.find('\n'));
  const auto address = ReadAddress(text.substr(text.rfind(' ') + 1));
  return address ? std::optional(address->port) : std::nullopt;
}

}  // namespace

ApiResult<int> StartServerProcess(const Address& listen, const fs::path& data,
                                  const FileLock& lock) {
  std::array<int, 2> banner{};
  if (pipe2(banner.data(), O_CLOEXEC) != 0) {
    return Failure{.message = fmt::format("Could not start {}: {}.", kServerName,
                                          std::generic_category().message(errno))};
  }
  const fs::path log = PrepareLog();
  const auto pid = SpawnServer(listen, data, lock.descriptor(), banner[1], log);
  close(banner[1]);
  const auto port = ReadPortFromBanner(banner[0]);
  close(banner[0]);
  PARLOUR_TRY(pid);
  if (port) return *port;
  kill(*pid, SIGKILL);
  waitpid(*pid, nullptr, 0);
  return Failure{.message = fmt::format("{} did not start. Its log is {}", kServerName,
                                        CleanLine(log.string()))};
}

}  // namespace parlour::client
