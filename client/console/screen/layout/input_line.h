// Draws the line that is being typed, and the game's preview of it.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

struct InputLine {
  Row typed;  // Scrolled so that the cursor is in sight.
  int cursor_column = 0;
  Row preview;  // The line's value, or carets under its fault.
};

InputLine LayOutInput(const Scene& scene, int width);

}  // namespace parlour::client::screen
