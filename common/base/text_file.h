// Text as editors, spreadsheets and shells save it, read a line at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace parlour {

struct SavedLine {
  std::int64_t number = 0;  // From 1.
  std::string text;         // Valid UTF-8 without the line's end. It may still hold controls.
  bool too_long = false;    // The text is only the start of the line.
};

// Takes UTF-8 and UTF-16, with or without a byte-order mark, and reads a line that is neither as
// Windows-1252. A line ends with LF, CRLF or CR, and is given without waiting for the next.
class LineReader {
 public:
  // `longest` counts bytes, or the 16-bit units of UTF-16. No more than that is ever held.
  LineReader(std::istream& input, std::size_t longest) : input_(input), longest_(longest) {}

  std::optional<SavedLine> Next();

 private:
  enum class Encoding : std::uint8_t { kUnknown, kBytes, kLittleEndian, kBigEndian };

  std::optional<char16_t> NextUnit();
  std::optional<char16_t> NextUnitWithPlainLineEnds();

  std::istream& input_;
  std::size_t longest_;
  Encoding encoding_ = Encoding::kUnknown;
  std::int64_t lines_ = 0;
  bool after_return_ = false;
  bool inside_long_line_ = false;
};

}  // namespace parlour
