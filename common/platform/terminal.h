// The terminal, and standard input whether or not it is one. Each system implements these.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace asio {
class io_context;  // NOLINT(readability-identifier-naming): the library's name.
}

namespace parlour::platform {

enum class Stream : std::uint8_t { kInput, kOutput, kErrors };

bool IsTerminal(Stream stream);

// In columns. Zero unless standard output is a terminal.
int TerminalWidth();

struct InputModes {
  bool edits_lines = true;  // A line is held back until Enter.
  bool echoes = true;
  // The keys that erase a character, a word and the line. They are only read.
  char erase = '\b';
  char erase_word = '\x17';
  char erase_line = '\x15';
};

// Nothing unless standard input is a terminal.
std::optional<InputModes> GetInputModes();
void SetInputModes(const InputModes& modes);

// False if the program was started with standard input closed.
bool HasInput();

// Some bytes of standard input, which are empty at its end. Nothing if none come in time. A
// negative time has no limit.
std::optional<std::string> ReadInput(int timeout_ms);

// Forgets what has been typed at a terminal but not read.
void DiscardInput();

// Tells an event loop when ReadInput would not wait.
class InputWatcher {
 public:
  explicit InputWatcher(asio::io_context& context);
  InputWatcher(const InputWatcher&) = delete;
  InputWatcher& operator=(const InputWatcher&) = delete;
  ~InputWatcher();

  // Runs the task once, on the loop's thread.
  void Await(std::function<void()> task);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour::platform
