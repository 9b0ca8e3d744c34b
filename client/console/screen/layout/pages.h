// The log of what has happened, and the pages that are laid over the game.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

// The end of the log, at the bottom of the space.
Block LatestLog(const Scene& scene, Space space);

// A page in the space, under its title.
Block PageRows(const Page& page, const Scene& scene, Space space);

// The page, moved by this many screenfuls: back if it is negative.
Page Turned(Page page, int screenfuls, const Scene& scene, Space space);

}  // namespace parlour::client::screen
