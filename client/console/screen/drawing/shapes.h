// Large type, cards, boxes and bars.
#pragma once

#include <string_view>

#include "client/console/screen/drawing/block.h"

namespace parlour::client::screen {

// The largest type that fits the space, down to ordinary text. Only figures, the letters from A to
// Z and a few signs come large.
Block LargeType(const Span& span, Space space);

// The face in the middle of a filled rectangle.
Block Card(const Block& face, int width, int height, Style style);

// A border, with a title in its top edge.
Block Boxed(const Block& inside, Style border, const Row& title = {});

// A line across, with a title near its start.
Row Rule(const Row& title, int width);

// A line whose first part is thick.
Row Bar(double part, int width, Style style);

}  // namespace parlour::client::screen
