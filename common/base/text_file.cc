#include "common/base/text_file.h"

#include <utf8proc.h>

#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

namespace parlour {
namespace {

constexpr char16_t kUnreadable = 0xFFFD;

void AppendPoint(utf8proc_int32_t point, std::string& text) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

std::string FromUtf16(std::u16string_view units) {
  const auto is_half = [units](std::size_t at, int first) {
    return at < units.size() && (units[at] & 0xFC00) == first;
  };
  std::string text;
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is_half(at, 0xD800) && is_half(at + 1, 0xDC00)) {
      AppendPoint(0x10000 + ((units[at] & 0x3FF) << 10) + (units[at + 1] & 0x3FF), text);
      ++at;
    } else {
      AppendPoint(utf8proc_codepoint_valid(units[at]) ? units[at] : kUnreadable, text);
    }
  }
  return text;
}

std::string FromBytes(std::u16string units) {
  std::string text(units.begin(), units.end());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  if (text.empty() ||
      utf8proc_decompose(bytes, std::ssize(text), nullptr, 0, UTF8PROC_STABLE) >= 0) {
    return text;
  }
  // Windows-1252 differs from the start of Unicode only from 0x80 to 0x9F.
  constexpr std::u16string_view kWindowsSigns = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  for (char16_t& unit : units) {
    if (unit >= 0x80 && unit <= 0x9F) unit = kWindowsSigns[unit - 0x80];
  }
  return FromUtf16(units);
}

}  // namespace

std::optional<SavedLine> LineReader::Next() {
  while (inside_long_line_) inside_long_line_ = NextUnitWithPlainLineEnds().value_or('\n') != '\n';

  auto unit = NextUnitWithPlainLineEnds();
  if (!unit) return std::nullopt;
  std::u16string units;
  for (; unit && *unit != '\n'; unit = NextUnitWithPlainLineEnds()) {
    inside_long_line_ = units.size() == longest_;
    if (inside_long_line_) break;
    units += *unit;
  }
  std::string text = encoding_ == Encoding::kBytes ? FromBytes(std::move(units)) : FromUtf16(units);
  // Files that were joined have a mark at the start of each.
  constexpr std::string_view kMark = "\uFEFF";
  if (text.starts_with(kMark)) text.erase(0, kMark.size());
  return SavedLine{.number = ++lines_, .text = std::move(text), .too_long = inside_long_line_};
}

std::optional<char16_t> LineReader::NextUnit() {
  const int first = input_.get();
  if (first == EOF) return std::nullopt;
  if (encoding_ == Encoding::kUnknown) {
    // Without a mark, UTF-16 shows by the zero half of its first character.
    const int next = input_.peek();
    encoding_ = Encoding::kBytes;
    if ((first == 0xFF && next == 0xFE) || next == 0) encoding_ = Encoding::kLittleEndian;
    if ((first == 0xFE && next == 0xFF) || first == 0) encoding_ = Encoding::kBigEndian;
  }
  if (encoding_ == Encoding::kBytes) return static_cast<char16_t>(first);
  const int second = input_.get();
  if (second == EOF) return kUnreadable;
  return static_cast<char16_t>(encoding_ == Encoding::kBigEndian ? (first << 8) | second
                                                                 : (second << 8) | first);
}

std::optional<char16_t> LineReader::NextUnitWithPlainLineEnds() {
  auto unit = NextUnit();
  if (after_return_ && unit == u'\n') unit = NextUnit();
  after_return_ = unit == u'\r';
  return after_return_ ? u'\n' : unit;
}

}  // namespace parlour
