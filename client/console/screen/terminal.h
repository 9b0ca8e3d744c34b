// The terminal in full-screen mode, through ncurses. It is given back on every way out.
#pragma once

#include <optional>
#include <string>

#include "client/console/screen/drawing/block.h"

struct screen;  // That of ncurses.

namespace parlour::client::screen {

struct Frame {
  Block rows;
  int cursor_row = 0;
  int cursor_column = 0;
};

// There is one at a time.
class Terminal {
 public:
  // Whether standard input and output are a terminal whose cursor can be moved.
  static bool IsUsable();

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // As large as the window is now.
  Space Measure() const;
  void Draw(const Frame& frame);

  // Makes the next Draw set the terminal up again and paint all of it.
  void Reset();

  // Gives the terminal back to the shell, and stops the program until the shell lets it go on.
  void Suspend();

  // What has been typed, without waiting. Nothing if the terminal has gone.
  static std::optional<std::string> Read();

 private:
  void GiveBack();

  ::screen* screen_ = nullptr;
  bool unicode_ = false;
  bool colour_ = false;
  bool taken_ = false;
};

}  // namespace parlour::client::screen
