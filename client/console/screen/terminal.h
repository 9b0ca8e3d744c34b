// The terminal in full-screen mode, through ncurses. Its modes are restored however the program
// ends.
#pragma once

#include "client/console/screen/drawing/block.h"

struct screen;  // The type behind ncurses' SCREEN.

namespace parlour::client::screen {

struct Frame {
  Block rows;
  int cursor_row = 0;
  int cursor_column = 0;
};

// Only one Terminal may exist at a time.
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

  // Gives the terminal back as it was, until the next Draw.
  void Restore();

 private:
  ::screen* screen_ = nullptr;
  bool unicode_ = false;
  bool colour_ = false;
  bool set_up_ = false;
};

}  // namespace parlour::client::screen
