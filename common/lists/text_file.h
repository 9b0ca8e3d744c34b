// Reads the lines of a text file, in the encodings that editors, spreadsheets and shells use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "common/result/result.h"

namespace parlour {

struct SavedLine {
  std::int64_t number = 0;  // From 1.
  std::string text;         // Valid UTF-8 without the line's end. It may still hold controls.
  bool too_long = false;    // The text is only the start of the line.
  bool is_unicode = false;  // Otherwise it is ASCII, or was taken for Windows-1252.
};

// Takes UTF-8, UTF-16 and Windows-1252. A line ends with LF, CRLF or CR, and is given without
// waiting for the next.
class LineReader {
 public:
  // `longest` counts bytes, or the 16-bit units of UTF-16. No more than that is ever held. This
  // waits for the start of the first line.
  LineReader(std::istream& input, std::size_t longest);

  // Refuses a spreadsheet's own format. It can tell only before Next is called.
  Result<> CheckIsNotWorkbook() const;

  std::optional<SavedLine> Next();

 private:
  // A unit is one byte, or two in UTF-16. It is empty at the end of the input.
  std::string ReadUnit();

  std::istream& input_;
  std::size_t longest_;
  std::string read_ahead_;
  std::string encoding_;  // Of the first line.
  std::string line_feed_ = "\n";
  std::string carriage_return_ = "\r";
  std::int64_t lines_ = 0;
  bool after_return_ = false;
  bool skipping_ = false;  // The rest of a line that was too long.
};

}  // namespace parlour
