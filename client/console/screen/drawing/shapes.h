// Large type, cards, boxes and bars.
#pragma once

#include "client/console/screen/drawing/block.h"

namespace parlour::client::screen {

// The largest type that fits the space, down to ordinary text. Only digits, the letters from A to Z
// and a few signs can be drawn large.
Block LargeType(const Span& span, Space space);

// A filled rectangle with `face` centred in it.
Block Card(const Block& face, int width, int height, Style style);

// A border, with a title in its top edge.
Block Boxed(const Block& inside, Style border, const Row& title = {});

// A line across, with a title near its start.
Row Rule(const Row& title, int width);

// A progress bar. `part` is the fraction that is filled, from 0 to 1.
Row Bar(double part, int width, Style style);

}  // namespace parlour::client::screen
