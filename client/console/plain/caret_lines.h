// Shows a place in typed text by a row of carets under it.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/text_range.h"

namespace parlour::client {

// The line on which the place begins, made safe and cut to fit a terminal, and then the carets.
// Nothing for an empty place.
Lines CaretLines(const TextRange& place);

}  // namespace parlour::client
