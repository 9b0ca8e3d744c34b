#include "client/console/screen/drawing/block.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <utility>

#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

constexpr int kColumnGap = 2;

bool ContinuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

Row CutShort(const Row& row, int width) {
  Row cut;
  int left = width - 1;
  for (const Span& span : row) {
    std::string& text = cut.emplace_back(Span{"", span.style}).text;
    for (const std::string& character : Characters(span.text)) {
      left -= DisplayWidth(character);
      if (left < 0) {
        text += "…";
        return cut;
      }
      text += character;
    }
  }
  return cut;
}

}  // namespace

std::vector<std::string> Characters(std::string_view text) {
  std::vector<std::string> characters;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && ContinuesCharacter(text[length])) ++length;
    const std::string_view point = text.substr(0, length);
    if (characters.empty() || length == 1 || DisplayWidth(point) > 0) characters.emplace_back();
    characters.back() += point;
    text.remove_prefix(length);
  }
  return characters;
}

std::string Repeated(std::string_view text, int times) {
  std::string repeated;
  for (int time = 0; time < times; ++time) repeated += text;
  return repeated;
}

Span Gap(int width, Style style) { return {std::string(std::max(width, 0), ' '), style}; }

int Width(const Row& row) {
  int width = 0;
  for (const Span& span : row) width += DisplayWidth(span.text);
  return width;
}

int Width(const Block& block) {
  int width = 0;
  for (const Row& row : block) width = std::max(width, Width(row));
  return width;
}

int Height(const Block& block) { return static_cast<int>(block.size()); }

Row operator+(Row left, const Row& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Block operator+(Block top, const Block& bottom) {
  top.insert(top.end(), bottom.begin(), bottom.end());
  return top;
}

Row Fitted(const Row& row, int width, Style fill) {
  if (width <= 0) return {};
  Row fitted = Width(row) > width ? CutShort(row, width) : row;
  fitted.push_back(Gap(width - Width(fitted), fill));
  return fitted;
}

Row Shortened(const Span& name, int width) {
  if (Width(Row{name}) <= width) return {name};
  const Row last = {{name.text.substr(name.text.rfind(' ') + 1), name.style}};
  const bool keep = Width(last) <= 2 && width > 4;
  return keep ? Fitted({name}, width - Width(last)) + last : Fitted({name}, width);
}

Row Spread(const Row& left, const Row& right, int width, Style fill) {
  return Fitted(Fitted(left, width - Width(right), fill) + right, width, fill);
}

Row Centred(const Row& row, int width, Style fill) {
  return Fitted(Row{Gap((width - Width(row)) / 2, fill)} + row, width, fill);
}

Block Wrapped(const Span& span, int width, int indent) {
  Block block;
  std::string line;
  int column = 0;
  const auto end_line = [&] {
    block.push_back({{std::exchange(line, std::string(indent, ' ')), span.style}});
    column = indent;
  };
  std::istringstream words(span.text);
  for (std::string word; words >> word;) {
    if (column > 0 && column + 1 + DisplayWidth(word) > width) {
      end_line();
    } else if (column > 0) {
      word.insert(0, " ");
    }
    for (const std::string& character : Characters(word)) {
      const int columns = DisplayWidth(character);
      if (column > indent && column + columns > width) end_line();
      line += character;
      column += columns;
    }
  }
  if (column > 0) end_line();
  return block;
}

Block Caption(const Span& span, int width) {
  Block block = Wrapped(span, width);
  for (Row& row : block) row = Centred(row, width);
  return block;
}

Block Centred(const Block& block, int width) {
  const Row margin = {Gap((width - Width(block)) / 2)};
  Block centred;
  for (const Row& row : block) centred.push_back(margin + row);
  return centred;
}

Block Beside(std::span<const Block> blocks, int gap) {
  Block joined;
  int column = 0;
  for (const Block& block : blocks) {
    if (block.empty()) continue;
    joined.resize(std::max(joined.size(), block.size()));
    for (std::size_t row = 0; row < block.size(); ++row) {
      joined[row] = Fitted(joined[row], column) + block[row];
    }
    column += Width(block) + gap;
  }
  return joined;
}

Block Table(const std::vector<std::vector<Row>>& rows, int width) {
  constexpr int kNarrowestFirst = 6;
  std::vector<Block> columns;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    columns.resize(std::max(columns.size(), rows[row].size()), Block(rows.size()));
    for (std::size_t cell = 0; cell < rows[row].size(); ++cell) {
      columns[cell][row] = rows[row][cell];
    }
  }
  std::erase_if(columns, [](const Block& column) { return Width(column) == 0; });
  const int excess = Width(Beside(columns, kColumnGap)) - width;
  if (excess > 0 && !columns.empty()) {
    const int widest = Width(columns.front());
    const int first = std::max(widest - excess, std::min(widest, kNarrowestFirst));
    for (Row& cell : columns.front()) cell = Fitted(cell, first);
  }
  Block table = Beside(columns, kColumnGap);
  const int whole = std::min(Width(table), width);
  for (Row& row : table) row = Fitted(row, whole);
  return table;
}

Block Abridged(Block block, int height) {
  const int rows = Height(block);
  if (rows <= height) return block;
  block.resize(std::max(height, 0));
  if (height > 1) block.back() = {{fmt::format("and {} more", rows - height + 1), Style::kFaint}};
  return block;
}

Block InColumns(const Block& rows, Space space) {
  constexpr int kGap = 3;
  if (rows.empty() || space.height <= 0) return {};
  const int most = std::max((space.width + kGap) / (Width(rows) + kGap), 1);
  const Block shown = Abridged(rows, most * space.height);
  const int count = (Height(shown) + space.height - 1) / space.height;
  const int height = (Height(shown) + count - 1) / count;
  std::vector<Block> columns(count);
  for (int row = 0; row < Height(shown); ++row) columns[row / height].push_back(shown[row]);
  return Beside(columns, kGap);
}

Block Filling(Block block, Space space) {
  block.resize(std::max(space.height, 0));
  for (Row& row : block) row = Fitted(row, space.width);
  return block;
}

Block FirstThatFits(Space space, const std::vector<Block>& choices) {
  const auto fit = std::ranges::find_if(choices, [&](const Block& block) {
    return Width(block) <= space.width && Height(block) <= space.height;
  });
  return fit == choices.end() ? choices.back() : *fit;
}

}  // namespace parlour::client::screen
