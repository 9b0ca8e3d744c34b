// A real child process that a test types to and reads from, through pipes or a terminal.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace parlour::test {

// How long any wait may take before it fails its test.
inline constexpr std::chrono::seconds kWaitTimeout{30};

// The path of one of the project's programs, such as "parlour".
std::string Program(std::string_view name);

// Polls until the condition holds. Returns false if it does not within kWaitTimeout.
bool Eventually(const std::function<bool()>& holds);

struct Launch {
  std::vector<std::string> command;  // The program, by path or on PATH, and its arguments.
  std::map<std::string, std::string> environment;  // Added to ours. PARLOUR_* is not inherited.
  bool terminal = false;                           // An 80 by 24 pseudo-terminal, not pipes.
  std::string input_file;                          // Standard input, in place of a pipe.
};

// Standard output and standard error are read as one text, without carriage returns. A wait that
// fails throws, which fails the test and shows that text.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();  // Kills the process if it still runs.

  void Send(std::string_view bytes) const;
  void Type(std::string_view line) const;  // Adds the end of the line.
  void CloseInput();                       // In a terminal, types Ctrl-D.
  void Signal(int signal) const;
  void Resize(int columns, int rows) const;  // The terminal's window.

  // Waits for `text` after the previous match. Returns everything from there to its end.
  std::string Expect(std::string_view text);

  // Waits for `text` after the previous match, and returns the rest of its line.
  std::string LineAfter(std::string_view text);

  // Waits for the end. Returns the exit status, or 128 plus the signal that killed it.
  int Wait();

  std::string output() const;
  std::string raw_output() const;          // With its carriage returns.
  int Count(std::string_view text) const;  // How often it occurs in the whole output.
  pid_t pid() const { return pid_; }
  bool echoes() const;  // Whether the terminal shows what is typed.

 private:
  void ReadOutput();

  pid_t pid_ = -1;
  bool terminal_;
  int to_child_ = -1;
  int from_child_ = -1;
  std::optional<int> status_;
  std::size_t matched_ = 0;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::string output_;
  std::string raw_output_;
  bool output_ended_ = false;
  bool stopping_ = false;
  std::thread reader_;  // Reads all the time, so that the child never blocks on a full pipe.
};

}  // namespace parlour::test
