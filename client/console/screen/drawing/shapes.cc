#include "client/console/screen/drawing/shapes.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace parlour::client::screen {
namespace {

constexpr int kGlyphHeight = 5;
constexpr int kLargestScale = 4;

// Each glyph is five rows of dots, from the top.
constexpr auto kFont = std::to_array<std::pair<char, std::string_view>>({
    {'0', "### #.# #.# #.# ###"},
    {'1', ".#. ##. .#. .#. ###"},
    {'2', "### ..# ### #.. ###"},
    {'3', "### ..# ### ..# ###"},
    {'4', "#.# #.# ### ..# ..#"},
    {'5', "### #.. ### ..# ###"},
    {'6', "### #.. ### #.# ###"},
    {'7', "### ..# ..# ..# ..#"},
    {'8', "### #.# ### #.# ###"},
    {'9', "### #.# ### ..# ###"},
    {'A', ".###. #...# ##### #...# #...#"},
    {'B', "####. #...# ####. #...# ####."},
    {'C', ".#### #.... #.... #.... .####"},
    {'D', "####. #...# #...# #...# ####."},
    {'E', "##### #.... ####. #.... #####"},
    {'F', "##### #.... ####. #.... #...."},
    {'G', ".#### #.... #..## #...# .####"},
    {'H', "#...# #...# ##### #...# #...#"},
    {'I', "### .#. .#. .#. ###"},
    {'J', "....# ....# ....# #...# .###."},
    {'K', "#...# #..#. ###.. #..#. #...#"},
    {'L', "#.... #.... #.... #.... #####"},
    {'M', "#...# ##.## #.#.# #...# #...#"},
    {'N', "#...# ##..# #.#.# #..## #...#"},
    {'O', ".###. #...# #...# #...# .###."},
    {'P', "####. #...# ####. #.... #...."},
    {'Q', ".###. #...# #.#.# #..#. .##.#"},
    {'R', "####. #...# ####. #..#. #...#"},
    {'S', ".#### #.... .###. ....# ####."},
    {'T', "##### ..#.. ..#.. ..#.. ..#.."},
    {'U', "#...# #...# #...# #...# .###."},
    {'V', "#...# #...# #...# .#.#. ..#.."},
    {'W', "#...# #...# #.#.# ##.## #...#"},
    {'X', "#...# .#.#. ..#.. .#.#. #...#"},
    {'Y', "#...# .#.#. ..#.. ..#.. ..#.."},
    {'Z', "##### ...#. ..#.. .#... #####"},
    {'?', "### ..# .## ... .#."},
    {'-', ".. .. ## .. .."},
    {':', ". # . # ."},
    {' ', ". . . . ."},
});

using Dots = std::array<std::string, kGlyphHeight>;

std::optional<Dots> DotsOf(std::string_view text) {
  Dots dots;
  for (const unsigned char letter : text) {
    const auto* glyph = std::ranges::find(kFont, static_cast<char>(std::toupper(letter)),
                                          &std::pair<char, std::string_view>::first);
    if (glyph == kFont.end()) return std::nullopt;
    const std::size_t width = glyph->second.find(' ');
    for (std::size_t row = 0; row < dots.size(); ++row) {
      if (!dots[row].empty()) dots[row] += '.';
      dots[row] += glyph->second.substr(row * (width + 1), width);
    }
  }
  return dots;
}

// A dot is `scale` columns wide and `scale` half rows high, which is about square.
Block Scaled(const Dots& dots, int scale, Style style) {
  constexpr auto kHalves = std::to_array<std::string_view>({" ", "▀", "▄", "█"});
  const auto inked = [&](int half_row, std::size_t column) {
    return half_row / scale < kGlyphHeight && dots[half_row / scale][column] == '#' ? 1 : 0;
  };
  Block block;
  for (int half_row = 0; half_row < kGlyphHeight * scale; half_row += 2) {
    std::string text;
    for (std::size_t column = 0; column < dots[0].size(); ++column) {
      text += Repeated(kHalves[inked(half_row, column) + (2 * inked(half_row + 1, column))], scale);
    }
    block.push_back({{text, style}});
  }
  return block;
}

}  // namespace

Block LargeType(const Span& span, Space space) {
  const auto dots = DotsOf(span.text);
  for (int scale = kLargestScale; dots && scale > 0; --scale) {
    const bool fits = std::ssize(dots->front()) * scale <= space.width &&
                      kGlyphHeight * scale <= 2 * space.height;
    if (fits && (space.unicode || scale % 2 == 0)) return Scaled(*dots, scale, span.style);
  }
  return {Row{span}};
}

Block Card(const Block& face, int width, int height, Style style) {
  Block card = Block(std::max(height - Height(face) + 1, 0) / 2) + face;
  card.resize(height);
  for (Row& row : card) {
    for (Span& span : row) span.style = style;
    row = Centred(row, width, style);
  }
  return card;
}

Block Boxed(const Block& inside, Style border, const Row& title) {
  const int width = std::max(Width(inside), Width(title));
  Block box = {Row{{"╭", border}} + title +
               Row{{Repeated("─", width - Width(title)) + "╮", border}}};
  const Row side = {{"│", border}};
  for (const Row& row : inside) box.push_back(side + Fitted(row, width) + side);
  box.push_back({{"╰" + Repeated("─", width) + "╯", border}});
  return box;
}

Row Rule(const Row& title, int width) {
  const Row start = title.empty() ? title : Row{{"─ ", Style::kFaint}} + title + Row{Gap(1)};
  return Fitted(start + Row{{Repeated("─", width - Width(start)), Style::kFaint}}, width);
}

Row Bar(double part, int width, Style style) {
  const int thick = static_cast<int>(std::ceil(std::clamp(part, 0.0, 1.0) * width));
  return {{Repeated("━", thick), style}, {Repeated("─", width - thick), Style::kFaint}};
}

}  // namespace parlour::client::screen
