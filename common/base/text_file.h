// Reads the lines of a text file, in the encodings that editors, spreadsheets and shells use.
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
  enum class Encoding : std::uint8_t { kBytes, kUtf16Le, kUtf16Be };

  bool ChooseEncoding();  // False if the input is empty.

  // A unit is one byte, or two in UTF-16. ReadUnit gives an empty one at the end of the input.
  std::string Unit(char ascii) const;
  std::string ReadUnit();
  std::string Decode(const std::string& bytes) const;

  std::istream& input_;
  std::size_t longest_;
  Encoding encoding_ = Encoding::kBytes;
  std::string read_ahead_;
  std::int64_t lines_ = 0;
  bool after_return_ = false;
  bool skipping_ = false;  // The rest of a line that was too long.
};

}  // namespace parlour
