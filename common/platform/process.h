// This process, its signals, and the programs that it starts. Each system implements these.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "common/platform/files.h"

namespace parlour::platform {

// Call it first in main. On Windows it makes the console speak UTF-8, and gives the program time to
// stop when its window closes.
void PrepareProcess();

// Whether Windows opened a window for this program alone, which closes when the program ends.
bool WasDoubleClicked();

enum class Signal : std::uint8_t {
  kStop,  // Ctrl-C, a request to end, or the closing of a window on Windows.
  kHangUp,
  kQuit,
  kSuspend,
  kContinue,
  kResize,
};

// Those that this system has.
std::vector<int> SignalNumbers(std::initializer_list<Signal> signals);

// Stops the process until the shell resumes it. Does nothing where there is no shell to come back
// from.
void SuspendProcess();

// Makes writing to a closed pipe, or past the limit on a file's size, fail instead of ending the
// process.
void IgnoreWriteSignals();

void LowerThreadPriority();

// Raises the limit on open files as far as it goes, and returns it.
std::int64_t RaiseFileLimit();

// Empty if it is not known.
std::string UserName();

// Each entry is NAME=VALUE.
std::vector<std::string> Environment();
void SetVariableIfUnset(const char* name, const char* value);

// The program of this name in this program's folder, or else the name, to be looked for on PATH.
std::string ProgramBeside(const std::string& name);

// Does nothing where there is no desktop. Ctrl-C here does not end the browser.
void OpenInBrowser(const std::string& url);

struct Launch {
  std::vector<std::string> words;
  std::vector<std::string> environment;
  const FileLock& lock;       // The program inherits it.
  std::filesystem::path log;  // Its errors are appended to this. If it is empty, they are dropped.
};

// A program that outlives this one, and that Ctrl-C does not reach. On Windows it ends when this
// program's window closes.
class BackgroundProcess {
 public:
  explicit BackgroundProcess(const Launch& launch);
  BackgroundProcess(const BackgroundProcess&) = delete;
  BackgroundProcess& operator=(const BackgroundProcess&) = delete;
  ~BackgroundProcess();

  // Why it did not start, if it did not.
  const std::error_code& error() const { return error_; }

  // Some of its output. Empty at the end of that, or if none comes in time.
  std::string Read(std::chrono::milliseconds time_limit) const;
  void Kill() const;

 private:
  std::intptr_t process_ = -1;
  std::intptr_t output_ = -1;
  std::error_code error_;
};

}  // namespace parlour::platform
