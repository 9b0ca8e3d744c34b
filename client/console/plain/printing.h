// Lines of plain text: laying them out and writing them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::client {

using Lines = std::vector<std::string>;

// Each writes to standard output at once, even when that is a pipe. In a terminal, a line that is
// too long is broken between words, unless it is indented like a row of a table.
void PrintText(std::string_view text);
void PrintLine(std::string_view line);
void PrintLines(const Lines& lines);

void Append(Lines& lines, const Lines& more);

// Indented rows, with their cells in columns.
Lines Tabulated(const std::vector<Lines>& rows);

}  // namespace parlour::client
