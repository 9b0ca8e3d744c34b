// Rows of styled text, and the ways to measure, cut and arrange them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::client::screen {

// What a piece of text is for. The terminal chooses its colour, or a look without colour.
enum class Style : std::uint8_t {
  kPlain,
  kFaint,
  kStrong,
  kAccent,
  kGood,
  kWarning,
  kBad,
  kFault,  // The wrong part of a typed line.
  kCard,   // This one and the rest fill their background.
  kLitCard,
  kBanner,
  kQrCode,
};

struct Span {
  std::string text;  // Already passed through CleanLine.
  Style style = Style::kPlain;
};

using Row = std::vector<Span>;
using Block = std::vector<Row>;

// The size of the area to draw in.
struct Space {
  int width = 0;
  int height = 0;
  bool unicode = true;  // Whether the terminal has half blocks for large type.

  Space Less(int columns, int rows) const { return {width - columns, height - rows, unicode}; }
};

// The characters of valid UTF-8, each with the accents that combine with it.
std::vector<std::string> Characters(std::string_view text);

std::string Repeated(std::string_view text, int times);
Span Gap(int width, Style style = Style::kPlain);

int Width(const Row& row);
int Width(const Block& block);
int Height(const Block& block);

Row operator+(Row left, const Row& right);
Block operator+(Block top, const Block& bottom);

// Makes the row exactly this wide, by padding it on the right or cutting it with an ellipsis.
Row Fitted(const Row& row, int width, Style fill = Style::kPlain);
// The same, with `right` against the right edge. It is `left` that is cut.
Row Spread(const Row& left, const Row& right, int width, Style fill = Style::kPlain);
Row Centred(const Row& row, int width, Style fill = Style::kPlain);

// A name at most this wide. A short last word is kept: it tells "Emma B" from "Emma T".
Row Shortened(const Span& name, int width);

// Broken between words. Rows after the first are indented.
Block Wrapped(const Span& span, int width, int indent = 0);
// Wrapped, with each row centred.
Block Caption(const Span& span, int width);

// Centres the block as a whole, so that its rows stay aligned with each other.
Block Centred(const Block& block, int width);
Block Beside(std::span<const Block> blocks, int gap);
// Cells in columns. The first column is cut if the whole would be too wide.
Block Table(const std::vector<std::vector<Row>>& rows, int width);
// The first rows, with a count of the rest in place of the last if they do not all fit.
Block Abridged(Block block, int height);
// Equally wide rows, in as many columns as they need and the space has.
Block InColumns(const Block& rows, Space space);
// Pads or cuts the block to exactly the size of the space.
Block Filling(Block block, Space space);

// The first that fits, or else the last.
Block FirstThatFits(Space space, const std::vector<Block>& choices);

}  // namespace parlour::client::screen
