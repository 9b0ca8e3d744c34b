#include "client/console/plain/printing.h"

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "common/base/text.h"

namespace parlour::client {

void PrintText(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void PrintLine(std::string_view line) { PrintText(std::string(line) + '\n'); }

void PrintLines(const Lines& lines) {
  for (const std::string& line : lines) PrintLine(line);
}

void Append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines Wrapped(std::string_view paragraph) {
  constexpr int kWidth = 79;
  Lines lines;
  std::istringstream words{std::string(paragraph)};
  for (std::string word; words >> word;) {
    if (lines.empty() || DisplayWidth(lines.back()) + 1 + DisplayWidth(word) > kWidth) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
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
