// The rows at the top and bottom of the screen: the room, the clock and the keys.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

Row TitleBar(const RoomState& state, int width);

// The time left, or a banner while the match is paused. An empty row if there is no clock.
Block ClockBar(const Scene& scene, Space window);

// What can be typed or pressed now, the most useful first.
Row KeyBar(const Scene& scene, int width);

}  // namespace parlour::client::screen
