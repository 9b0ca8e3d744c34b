#include "common/lists/text_file.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>
#include <utility>

namespace parlour {
namespace {

// ICU's guesses among the older code pages are left unused, because they misread short texts.
std::string EncodingOf(const std::string& bytes, std::string_view family) {
  // ICU gives UTF-8 15 for any bytes that do not contradict it, and UTF-16 20 for one stray zero.
  constexpr int kSure = 25;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &status);
    if (name.starts_with(family) && ucsdet_getConfidence(match, &status) >= kSure) return name;
  }
  return "windows-1252";
}

}  // namespace

LineReader::LineReader(std::istream& input, std::size_t longest)
    : input_(input), longest_(longest) {
  constexpr std::size_t kEnough = 32;
  for (char byte = 0;
       byte != '\n' && byte != '\r' && read_ahead_.size() < kEnough && input_.get(byte);)
    read_ahead_ += byte;
  encoding_ = EncodingOf(read_ahead_, "UTF-16");
  for (std::string* unit : {&line_feed_, &carriage_return_}) {
    if (encoding_.starts_with("UTF-16")) unit->insert(encoding_.ends_with("LE") ? 1 : 0, 1, '\0');
  }
}

Result<> LineReader::CheckIsNotWorkbook() const {
  if (!read_ahead_.starts_with("PK\x03\x04") && !read_ahead_.starts_with("\xD0\xCF\x11\xE0"))
    return Ok{};
  return Refuse(reason::kBadRequest,
                "That is a workbook. Open it, copy its columns and paste them, or save it as CSV.",
                "detail"_a = "workbook");
}

std::optional<SavedLine> LineReader::Next() {
  std::string bytes;
  for (std::string unit; !(unit = ReadUnit()).empty() || !bytes.empty();) {
    if (std::exchange(after_return_, unit == carriage_return_) && unit == line_feed_) continue;
    const bool ends = unit.empty() || unit == line_feed_ || unit == carriage_return_;
    if (std::exchange(skipping_, skipping_ && !ends)) continue;
    if (!ends && bytes.size() < longest_ * line_feed_.size()) {
      bytes += unit;
      continue;
    }
    skipping_ = !ends;
    const std::string encoding = line_feed_.size() == 1 ? EncodingOf(bytes, "UTF-8") : encoding_;
    SavedLine line{++lines_, "", skipping_, encoding.starts_with("UTF")};
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding.c_str())
        .findAndReplace(u"\uFEFF", u"")
        .toUTF8String(line.text);
    return line;
  }
  return std::nullopt;
}

std::string LineReader::ReadUnit() {
  std::string unit = read_ahead_.substr(0, line_feed_.size());
  read_ahead_.erase(0, unit.size());
  for (char byte = 0; unit.size() < line_feed_.size() && input_.get(byte);) unit += byte;
  return unit;
}

}  // namespace parlour
