// Divides the window between the parts of the screen.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"
#include "client/console/screen/terminal.h"

namespace parlour::client::screen {

// Exactly fills the window, however small that is.
Frame LayOut(const Scene& scene, Space window);

// What is left between the bars for the game or a page.
Space BodySpace(const Scene& scene, Space window);

}  // namespace parlour::client::screen
