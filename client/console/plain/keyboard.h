// Standard input as lines, whether it is a terminal, a pipe or a file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/platform/terminal.h"

namespace parlour::client {

// It reads ahead, so a program has only one.
class Keyboard {
 public:
  explicit Keyboard(bool plain = false);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard() {
    StopEditing();
    SetHidden(false);
  }

  // Blocks until there is a line. Gives nothing at the end of input.
  std::optional<std::string> ReadLine();

  // Recorded at the start, because isatty is false once a terminal has hung up.
  bool is_terminal() const { return is_terminal_; }

  // The player asked for line-by-line play, so no full screen may take the terminal over.
  bool plain() const { return plain_; }

  // Hands over the input that was read ahead, for whoever reads standard input next.
  std::string TakePending() { return std::exchange(pending_, {}); }

  // Whether ReadLine would return at once.
  bool has_line() const;

  // Buffers the input that is available. If there is none, it waits up to `timeout_ms`.
  void Fill(int timeout_ms = 0);

  // Treats lines that arrived together as a paste: joins them into one line, separated by carriage
  // returns, for as long as `belongs` accepts them. An unfinished last line waits for Enter.
  void JoinPaste(const std::function<bool(std::string_view)>& belongs);

  // Turns a terminal's echo off, or back to what it was.
  void SetHidden(bool hidden);
  bool hidden() const { return hidden_; }

  // Turns the echo off again if the shell turned it on while this program was suspended.
  void Resume() const;

  // Runs `print` without breaking a line that is being typed at a terminal. The line is taken off
  // the screen, and is put back below the new output, where it can still be edited.
  void PrintAboveTyping(const std::function<void()>& print);

  // Marks the line that PrintAboveTyping found half typed, if any. Erasing it all removes the mark.
  void MarkUnfinishedLine() { marked_ = marked_ || (line_modes_ && !UnfinishedLine().empty()); }
  bool TakeMark() { return std::exchange(marked_, false); }

  // Forgets a line that is being typed at a terminal.
  static void DropUnfinishedLine();

  // Gives line editing back to the terminal, if PrintAboveTyping took it over.
  void StopEditing();

 private:
  bool ReadMore(int timeout_ms);
  void ReadUnfinishedLine();

  std::string_view UnfinishedLine() const;
  void Edit(char key);

  std::string pending_;
  // Set while this edits the line itself, because the terminal has handed it over. It holds the
  // modes to go back to.
  std::optional<platform::InputModes> line_modes_;
  bool ended_;
  bool is_terminal_;
  bool plain_;
  bool hidden_ = false;
  bool marked_ = false;
  bool echoed_ = false;  // Whether echo was on before SetHidden turned it off.
};

}  // namespace parlour::client
