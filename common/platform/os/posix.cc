// The platform layer for Linux and other POSIX systems. linux.cc or generic.cc has the rest.
#include "common/platform/os/posix.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <csignal>
#include <map>

#include "common/platform/folders.h"
#include "common/platform/interfaces.h"
#include "common/platform/process.h"
#include "common/platform/sockets.h"
#include "common/platform/terminal.h"

extern char** environ;  // NOLINT: POSIX leaves its declaration to the program.

namespace parlour::platform {
namespace {

std::error_code ErrorUnless(bool succeeded) {
  return {succeeded ? 0 : errno, std::generic_category()};
}

// Nothing if no bytes come in time, and an empty string at the end.
std::optional<std::string> ReadWithin(int descriptor, int timeout_ms) {
  pollfd readable{.fd = descriptor, .events = POLLIN};
  if (poll(&readable, 1, timeout_ms) <= 0) return std::nullopt;
  std::array<char, 4096> bytes{};
  const ssize_t count = read(descriptor, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return std::nullopt;
  return std::string(bytes.data(), std::max<ssize_t>(count, 0));
}

std::vector<char*> Pointers(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& one) { return one.data(); });
  return pointers;
}

// Starts a program in a session of its own, and then destroys `files`. Returns an errno.
int Spawn(pid_t* pid, std::vector<std::string> words, std::vector<std::string> environment,
          posix_spawn_file_actions_t& files) {
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int error = posix_spawnp(pid, words[0].c_str(), &files, &attributes, Pointers(words).data(),
                                 Pointers(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

std::uint32_t Ipv4Of(const sockaddr* address) {
  return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

}  // namespace

// Files.

std::error_code WriteAll(int descriptor, std::string_view bytes) {
  for (ssize_t written = 0;
       !bytes.empty() && (written = write(descriptor, bytes.data(), bytes.size())) > 0;)
    bytes.remove_prefix(written);
  return ErrorUnless(bytes.empty());
}

std::error_code CreatePrivateFolder(const std::filesystem::path& folder) {
  return ErrorUnless(mkdir(folder.c_str(), S_IRWXU) == 0);
}

std::error_code CreatePrivateFile(const std::filesystem::path& file, std::string_view bytes) {
  const int descriptor =
      open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return ErrorUnless(false);
  const auto error = ErrorUnless(!WriteAll(descriptor, bytes) && fsync(descriptor) == 0);
  close(descriptor);
  return error;
}

std::error_code Sync(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const auto error = ErrorUnless(descriptor >= 0 && fsync(descriptor) == 0);
  if (descriptor >= 0) close(descriptor);
  return error;
}

std::error_code Rename(const std::filesystem::path& from, const std::filesystem::path& to) {
  return ErrorUnless(rename(from.c_str(), to.c_str()) == 0);
}

std::error_code CheckWritable(const std::filesystem::path& path) {
  return ErrorUnless(faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0);
}

bool IsOpenToOthers(const std::filesystem::path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) != 0;
}

std::error_code GiveToOwnerOf(const std::filesystem::path& folder,
                              const std::filesystem::path& file) {
  struct stat status{};
  return ErrorUnless(geteuid() != 0 || (stat(folder.c_str(), &status) == 0 &&
                                        chown(file.c_str(), status.st_uid, status.st_gid) == 0));
}

bool MeansDiskFull(int error) { return error == ENOSPC || error == EDQUOT; }

FileLock::FileLock(const std::filesystem::path& path) {
  const int access = std::filesystem::is_directory(path, error_) ? O_RDONLY : O_RDWR | O_CREAT;
  const int descriptor = open(path.c_str(), access | O_CLOEXEC, S_IRUSR | S_IWUSR);
  handle_ = descriptor;
  error_ = ErrorUnless(descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0);
}

FileLock::~FileLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

UsualFolders FoldersOfSystem() { return {"HOME", ".local/share", ".local/state"}; }

// Processes.

void PrepareProcess() {}

bool WasDoubleClicked() { return false; }

std::vector<int> SignalNumbers(std::initializer_list<Signal> signals) {
  const std::map<Signal, int> numbers{{Signal::kStop, SIGTERM},     {Signal::kHangUp, SIGHUP},
                                      {Signal::kQuit, SIGQUIT},     {Signal::kSuspend, SIGTSTP},
                                      {Signal::kContinue, SIGCONT}, {Signal::kResize, SIGWINCH}};
  std::vector<int> found;
  for (const Signal signal : signals) {
    found.push_back(numbers.at(signal));
    if (signal == Signal::kStop) found.push_back(SIGINT);
  }
  return found;
}

void SuspendProcess() {
  struct sigaction stop{};
  struct sigaction handled{};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &handled);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &handled, nullptr);
}

void IgnoreWriteSignals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::int64_t RaiseFileLimit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_cur, INT32_MAX));
}

std::string UserName() {
  const passwd* account = getpwuid(getuid());
  return account == nullptr ? "" : account->pw_name;
}

std::vector<std::string> Environment() {
  std::vector<std::string> entries;
  for (char* const* entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

void SetVariableIfUnset(const char* name, const char* value) { setenv(name, value, /*replace=*/0); }

// A system without /proc finds the program on PATH.
std::string ProgramBeside(const std::string& name) {
  std::error_code error;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(name);
  return !error && access(beside.c_str(), X_OK) == 0 ? beside.string() : name;
}

void OpenInBrowser(const std::string& url) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  Spawn(nullptr, {UrlOpener(), url}, Environment(), files);
}

BackgroundProcess::BackgroundProcess(const Launch& launch) {
  constexpr int kLockDescriptor = STDERR_FILENO + 1;
  std::array<int, 2> ends{};
  error_ = ErrorUnless(pipe(ends.data()) == 0);
  if (error_) return;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, static_cast<int>(launch.lock.handle()), kLockDescriptor);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO,
                                   launch.log.empty() ? "/dev/null" : launch.log.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
  CloseFrom(kLockDescriptor + 1, files);
  pid_t pid = 0;
  error_ = {Spawn(&pid, launch.words, launch.environment, files), std::generic_category()};
  close(ends[1]);
  process_ = pid;
  output_ = ends[0];
}

BackgroundProcess::~BackgroundProcess() {
  if (output_ >= 0) close(static_cast<int>(output_));
}

std::string BackgroundProcess::Read(std::chrono::milliseconds time_limit) const {
  return ReadWithin(static_cast<int>(output_), static_cast<int>(time_limit.count())).value_or("");
}

void BackgroundProcess::Kill() const {
  if (error_) return;
  kill(static_cast<pid_t>(process_), SIGKILL);
  waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

// The network.

std::vector<Interface> SystemInterfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool outward = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!outward || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    const std::uint32_t address = Ipv4Of(entry->ifa_addr);
    const std::uint32_t netmask = Ipv4Of(entry->ifa_netmask);
    // A subnet of one or two addresses has none to spare for broadcasts.
    interfaces.push_back({entry->ifa_name, asio::ip::address_v4(address).to_string(), address,
                          netmask, (entry->ifa_flags & IFF_BROADCAST) != 0 && ~netmask > 1});
  }
  return interfaces;
}

void ClaimPort(asio::ip::tcp::acceptor& acceptor) {
  acceptor.set_option(asio::socket_base::reuse_address(true));
}

bool WakeAfterBytes(int socket, int bytes) {
  return setsockopt(socket, SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes) == 0;
}

std::uint64_t SocketIdentity(int socket) {
  struct stat status{};
  return fstat(socket, &status) == 0 && S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

bool GrpcAdoptsSockets() { return true; }

// The terminal.

bool IsTerminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

int TerminalWidth() {
  winsize window{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

std::optional<InputModes> GetInputModes() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return std::nullopt;
  const auto key = [&](int control) { return static_cast<char>(modes.c_cc[control]); };
  return InputModes{(modes.c_lflag & ICANON) != 0, (modes.c_lflag & ECHO) != 0, key(VERASE),
                    key(VWERASE), key(VKILL)};
}

void SetInputModes(const InputModes& modes) {
  termios flags{};
  if (tcgetattr(STDIN_FILENO, &flags) != 0) return;
  flags.c_lflag &= ~tcflag_t{ICANON | ECHO};
  flags.c_lflag |= (modes.edits_lines ? ICANON : 0) | (modes.echoes ? ECHO : 0);
  if (!modes.edits_lines) flags.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &flags);
}

// If standard input was left closed, gRPC may have taken its number for a descriptor of its own.
// That one is marked to close on exec, which an inherited one never is.
bool HasInput() { return fcntl(STDIN_FILENO, F_GETFD) == 0; }

std::optional<std::string> ReadInput(int timeout_ms) {
  return ReadWithin(STDIN_FILENO, timeout_ms);
}

void DiscardInput() { tcflush(STDIN_FILENO, TCIFLUSH); }

struct InputWatcher::Impl {
  asio::posix::stream_descriptor input;
};

InputWatcher::InputWatcher(asio::io_context& context)
    : impl_(new Impl{asio::posix::stream_descriptor(context)}) {}

InputWatcher::~InputWatcher() = default;

void InputWatcher::Await(std::function<void()> task) {
  auto& input = impl_->input;
  // Regular files and /dev/null, which epoll refuses, are always ready.
  pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&readable, 1, 0) > 0) {
    asio::post(input.get_executor(), std::move(task));
    return;
  }
  if (!input.is_open()) input.assign(dup(STDIN_FILENO));
  // Asio makes the descriptor non-blocking, and with it our output and the shell's terminal.
  const int flags = fcntl(STDIN_FILENO, F_GETFL);
  input.async_wait(asio::posix::descriptor_base::wait_read,
                   [task = std::move(task)](std::error_code error) {
                     if (error != asio::error::operation_aborted) task();
                   });
  fcntl(STDIN_FILENO, F_SETFL, flags);
}

}  // namespace parlour::platform
