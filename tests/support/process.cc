#include "tests/support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iterator>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace parlour::test {
namespace {

constexpr std::chrono::milliseconds kPollInterval{5};

int Checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

// The two ends of the child's input, and of its output.
struct ChildFds {
  int to_child;
  int child_input;
  int from_child;
  int child_output;
};

ChildFds OpenPipes() {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  Checked(pipe2(input.data(), O_CLOEXEC), "pipe");
  Checked(pipe2(output.data(), O_CLOEXEC), "pipe");
  return {input[1], input[0], output[0], output[1]};
}

ChildFds OpenTerminal() {
  const int ours = Checked(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "posix_openpt");
  Checked(unlockpt(ours), "unlockpt");
  const winsize size{.ws_row = 24, .ws_col = 80};
  Checked(ioctl(ours, TIOCSWINSZ, &size), "TIOCSWINSZ");
  const int theirs = Checked(ioctl(ours, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC), "pty");
  return {ours, theirs, fcntl(ours, F_DUPFD_CLOEXEC, 0), fcntl(theirs, F_DUPFD_CLOEXEC, 0)};
}

std::vector<std::string> EnvironmentWith(const std::map<std::string, std::string>& added) {
  std::vector<std::string> entries;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    const std::string name = text.substr(0, text.find('='));
    if (!name.starts_with("PARLOUR_") && !added.contains(name)) entries.push_back(text);
  }
  // No broadcast may reach a real network. Only PrivateNetwork unsets this, inside its namespace.
  entries.emplace_back("PARLOUR_NO_DISCOVERY=1");
  for (const auto& [name, value] : added) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> PointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t Spawn(const Launch& launch, const ChildFds& fds) {
  std::vector<std::string> command = launch.command;
  std::vector<std::string> environment = EnvironmentWith(launch.environment);
  const std::vector<char*> argv = PointersTo(command);
  const std::vector<char*> envp = PointersTo(environment);
  const pid_t pid = Checked(fork(), "fork");
  if (pid != 0) return pid;

  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A test that crashes leaves nothing running.
  for (const int signal : {SIGPIPE, SIGINT}) std::signal(signal, SIG_DFL);
  setsid();
  if (launch.terminal) ioctl(fds.child_input, TIOCSCTTY, 0);
  const bool from_file = !launch.input_file.empty();
  dup2(from_file ? open(launch.input_file.c_str(), O_RDONLY | O_CLOEXEC) : fds.child_input, 0);
  dup2(fds.child_output, STDOUT_FILENO);
  dup2(fds.child_output, STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);  // Else a child would keep a proxy's sockets open.
  execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

}  // namespace

std::string Program(std::string_view name) { return fmt::format("{}/{}", PARLOUR_BIN_DIR, name); }

bool Eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + kWaitTimeout;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(kPollInterval);
  }
  return true;
}

Process::Process(const Launch& launch) : terminal_(launch.terminal) {
  std::signal(SIGPIPE, SIG_IGN);  // Typing to a child that has ended must not kill the test.
  const ChildFds fds = terminal_ ? OpenTerminal() : OpenPipes();
  pid_ = Spawn(launch, fds);
  close(fds.child_input);
  close(fds.child_output);
  to_child_ = fds.to_child;
  from_child_ = fds.from_child;
  reader_ = std::thread([this] { ReadOutput(); });
}

Process::~Process() {
  if (!status_) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  reader_.join();
  if (to_child_ >= 0) close(to_child_);
  close(from_child_);
}

void Process::ReadOutput() {
  std::array<char, 4096> bytes{};
  for (bool done = false; !done;) {
    pollfd readable{.fd = from_child_, .events = POLLIN};
    const bool ready = poll(&readable, 1, 100) > 0;
    const ssize_t count = ready ? read(from_child_, bytes.data(), bytes.size()) : 0;
    const std::scoped_lock lock(mutex_);
    if (count > 0) {
      raw_output_.append(bytes.data(), count);
      std::remove_copy(bytes.data(), bytes.data() + count, std::back_inserter(output_), '\r');
    }
    output_ended_ = ready && count <= 0;
    done = output_ended_ || stopping_;
    changed_.notify_all();
  }
}

void Process::Send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(to_child_, bytes.data(), bytes.size());
    if (count < 0) throw std::runtime_error("The process takes no input. It printed:\n" + output());
    bytes.remove_prefix(count);
  }
}

void Process::Type(std::string_view line) const { Send(fmt::format("{}\n", line)); }

void Process::CloseInput() {
  if (terminal_) {
    Send("\x04");
  } else {
    close(std::exchange(to_child_, -1));
  }
}

void Process::Signal(int signal) const {
  if (!status_) kill(pid_, signal);
}

void Process::Resize(int columns, int rows) const {
  const winsize size{.ws_row = static_cast<unsigned short>(rows),
                     .ws_col = static_cast<unsigned short>(columns)};
  Checked(ioctl(to_child_, TIOCSWINSZ, &size), "TIOCSWINSZ");
}

std::string Process::Expect(std::string_view text) {
  std::unique_lock lock(mutex_);
  const auto found = [&] { return output_.find(text, matched_) != std::string::npos; };
  changed_.wait_for(lock, kWaitTimeout, [&] { return found() || output_ended_; });
  if (!found()) {
    throw std::runtime_error(fmt::format("Expected \"{}\" after the mark in:\n{}<MARK>{}", text,
                                         output_.substr(0, matched_), output_.substr(matched_)));
  }
  const std::size_t from = std::exchange(matched_, output_.find(text, matched_) + text.size());
  return output_.substr(from, matched_ - from);
}

std::string Process::LineAfter(std::string_view text) {
  Expect(text);
  std::string rest = Expect("\n");
  rest.pop_back();
  return rest;
}

int Process::Wait() {
  if (status_) return *status_;
  int raw = 0;
  if (!Eventually([&] { return waitpid(pid_, &raw, WNOHANG) == pid_; })) {
    throw std::runtime_error("The process did not end. It printed:\n" + output());
  }
  const int status = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  status_ = status;
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kWaitTimeout, [this] { return output_ended_; });
  return status;
}

std::string Process::output() const {
  const std::scoped_lock lock(mutex_);
  return output_;
}

std::string Process::raw_output() const {
  const std::scoped_lock lock(mutex_);
  return raw_output_;
}

int Process::Count(std::string_view text) const {
  const std::string all = output();
  int count = 0;
  for (auto at = all.find(text); at != std::string::npos; at = all.find(text, at + 1)) ++count;
  return count;
}

bool Process::echoes() const {
  termios modes{};
  Checked(tcgetattr(to_child_, &modes), "tcgetattr");
  return (modes.c_lflag & ECHO) != 0;
}

}  // namespace parlour::test
