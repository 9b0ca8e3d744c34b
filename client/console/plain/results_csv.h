// A match's results as a table for a spreadsheet.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "parlour/v1/event.pb.h"

namespace parlour::client {

// A row for each player, and a column for each round among the events. It begins with a byte-order
// mark, without which Excel misreads every name that is not ASCII.
std::string ResultsAsCsv(const v1::MatchResult& result, std::span<const v1::Event> events);

}  // namespace parlour::client
