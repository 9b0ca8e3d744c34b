// Shows a place in typed text by a row of carets under it.
#pragma once

#include "client/console/place.h"
#include "client/console/plain/printing.h"

namespace parlour::client {

// The line on which the place begins, made safe and cut to fit a terminal, and then the carets.
// Nothing for an empty place.
Lines CaretLines(const Place& place);

}  // namespace parlour::client
