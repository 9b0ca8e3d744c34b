#include "common/base/text_file.h"

#include <unicode/unistr.h>

#include <cstdio>
#include <utility>

namespace parlour {
namespace {

std::string ToUtf8(const std::string& bytes, const char* encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding)
      .toUTF8String(text);
}

}  // namespace

std::optional<SavedLine> LineReader::Next() {
  if (lines_ == 0 && !ChooseEncoding()) return std::nullopt;
  const std::string line_feed = Unit('\n');
  const std::string carriage_return = Unit('\r');
  std::string bytes;
  for (std::string unit; !(unit = ReadUnit()).empty() || !bytes.empty();) {
    if (std::exchange(after_return_, unit == carriage_return) && unit == line_feed) continue;
    const bool ends = unit.empty() || unit == line_feed || unit == carriage_return;
    if (skipping_) {
      skipping_ = !ends;
    } else if (ends || bytes.size() == longest_ * line_feed.size()) {
      skipping_ = !ends;
      return SavedLine{.number = ++lines_, .text = Decode(bytes), .too_long = skipping_};
    } else {
      bytes += unit;
    }
  }
  return std::nullopt;
}

// ICU detects UTF-16 only by its byte-order mark, or from far more input than a pipe may have sent.
// Without a mark, UTF-16 shows by the zero byte in its first character.
bool LineReader::ChooseEncoding() {
  const int first = input_.get();
  if (first == EOF) return false;
  const int second = input_.peek();
  if ((first == 0xFF && second == 0xFE) || second == 0) encoding_ = Encoding::kUtf16Le;
  if ((first == 0xFE && second == 0xFF) || first == 0) encoding_ = Encoding::kUtf16Be;
  read_ahead_.assign(1, static_cast<char>(first));
  return true;
}

std::string LineReader::Unit(char ascii) const {
  if (encoding_ == Encoding::kBytes) return {ascii};
  return encoding_ == Encoding::kUtf16Le ? std::string{ascii, '\0'} : std::string{'\0', ascii};
}

std::string LineReader::ReadUnit() {
  std::string unit = std::exchange(read_ahead_, {});
  const std::size_t width = encoding_ == Encoding::kBytes ? 1 : 2;
  for (char byte = 0; unit.size() < width && input_.get(byte);) unit += byte;
  return unit;
}

std::string LineReader::Decode(const std::string& bytes) const {
  const char* encoding = encoding_ == Encoding::kUtf16Le ? "UTF-16LE" : "UTF-16BE";
  if (encoding_ == Encoding::kBytes) {
    encoding = ToUtf8(bytes, "UTF-8") == bytes ? "UTF-8" : "windows-1252";
  }
  const std::string text = ToUtf8(bytes, encoding);
  // Files that were concatenated have a byte-order mark at the start of each.
  constexpr std::string_view kMark = "\uFEFF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

}  // namespace parlour
