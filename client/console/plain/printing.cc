#include "client/console/plain/printing.h"

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "common/platform/terminal.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// The rest of a broken line is indented, so that the end of a chat cannot pass for an event.
std::string Wrapped(std::string_view line, int width) {
  std::string text;
  int column = 0;
  std::istringstream words{std::string(line)};
  for (std::string word; words >> word;) {
    if (column > 0) {
      const bool fits = column + 1 + DisplayWidth(word) <= width;
      text += fits ? " " : "\n  ";
      column = fits ? column + 1 : 2;
    }
    text += word;
    column += DisplayWidth(word);
  }
  return text;
}

}  // namespace

void PrintText(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void PrintLine(std::string_view line) {
  const int width = platform::TerminalWidth();
  const bool wraps = width > 0 && DisplayWidth(line) > width && !line.starts_with(' ');
  PrintText((wraps ? Wrapped(line, width) : std::string(line)) + '\n');
}

void PrintLines(const Lines& lines) {
  for (const std::string& line : lines) PrintLine(line);
}

void Append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines Tabulated(const std::vector<Lines>& rows) {
  std::vector<int> widths;
  for (const Lines& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], DisplayWidth(row[column]));
    }
  }
  Lines lines;
  for (const Lines& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += "  " + row[column];
      line.append(widths[column] - DisplayWidth(row[column]), ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace parlour::client
