// Marks part of a typed text with a row of carets under it.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/text_range.h"

namespace parlour::client {

// The line on which the range begins, cleaned and cut to fit a terminal, and then the carets.
// Nothing for an empty range.
Lines CaretLines(const TextRange& place);

}  // namespace parlour::client
