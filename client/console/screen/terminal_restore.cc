#include "client/console/screen/terminal_restore.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>

namespace parlour::client::screen {
namespace {

// The session deals with those that ask the program to stop.
constexpr std::array kFatalSignals = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE,  SIGILL, SIGPIPE,
                                      SIGSEGV, SIGTRAP, SIGUSR1, SIGUSR2, SIGXCPU};

// A signal handler can reach only what is global.
struct {
  termios modes;
  std::array<char, 128> codes;
  std::size_t length;
} restore;

void RestoreTerminal(int signal) {
  [[maybe_unused]] const ssize_t written =
      write(STDOUT_FILENO, restore.codes.data(), restore.length);
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &restore.modes);
  std::signal(signal, SIG_DFL);
  raise(signal);
}

// A signal that somebody else handles or ignores is left to them.
void ReplaceHandlers(void (*old_handler)(int), void (*new_handler)(int)) {
  for (const int signal : kFatalSignals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == old_handler) std::signal(signal, new_handler);
  }
}

}  // namespace

void RestoreTerminalOnCrash(const termios& modes, std::string_view codes) {
  restore.modes = modes;
  restore.length = codes.copy(restore.codes.data(), restore.codes.size());
  ReplaceHandlers(SIG_DFL, RestoreTerminal);
}

void CancelTerminalRestore() { ReplaceHandlers(RestoreTerminal, SIG_DFL); }

}  // namespace parlour::client::screen
