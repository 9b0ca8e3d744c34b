#include "common/text/text.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <utility>

namespace parlour {
namespace {

constexpr char32_t kEscape = 0x1B;
constexpr char32_t kReplacement = 0xFFFD;
constexpr int kMostStackedMarks = 4;

const utf8proc_uint8_t* BytesOf(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::u32string Decode(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(BytesOf(text), std::ssize(text), &point);
    points.push_back(length > 0 ? static_cast<char32_t>(point) : kReplacement);
    text.remove_prefix(length > 0 ? length : 1);
  }
  return points;
}

void Encode(char32_t point, std::string& text) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string Normalised(std::string_view valid_text, int options) {
  if (valid_text.empty()) return "";
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(BytesOf(valid_text), std::ssize(valid_text), &mapped,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  return length < 0 ? "" : std::string(mapped, mapped + length);
}

utf8proc_category_t Category(char32_t point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(point));
}

bool IsSpace(char32_t point) {
  const auto category = Category(point);
  return (point >= '\t' && point <= '\r') || point == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

// The joiners are needed to spell emoji and Persian, but only inside a word.
bool IsJoiner(char32_t point) { return point == 0x200C || point == 0x200D; }

bool IsMark(char32_t point) {
  const auto category = Category(point);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME || IsJoiner(point);
}

bool IsInvisible(char32_t point) {
  constexpr std::u32string_view kBlankLetters = U"\u115F\u1160\u2800\u3164\uFFA0";
  const auto category = Category(point);
  return category == UTF8PROC_CATEGORY_CC ||
         (category == UTF8PROC_CATEGORY_CF && !IsJoiner(point)) ||
         kBlankLetters.find(point) != std::u32string_view::npos;
}

// The flags of England, Scotland and Wales are a black flag followed by invisible tag characters.
// Other tags are not kept, because they could hide any text. Gives 0 if `text` starts with no such
// flag.
std::size_t TaggedFlagLength(std::u32string_view text) {
  constexpr char32_t kBlackFlag = 0x1F3F4;
  constexpr char32_t kTags = 0xE0000;
  if (text.front() != kBlackFlag) return 0;
  for (const std::string_view region : {"gbeng\x7F", "gbsct\x7F", "gbwls\x7F"}) {
    if (std::ranges::equal(text.substr(1, region.size()), region, {}, {},
                           [](char letter) { return kTags + static_cast<char32_t>(letter); })) {
      return 1 + region.size();
    }
  }
  return 0;
}

// How many characters the escape sequence at the start of `text` takes.
std::size_t EscapeLength(std::u32string_view text) {
  if (text.size() < 2) return 1;
  if (text[1] == '[') {
    std::size_t end = 2;
    while (end < text.size() && text[end] >= 0x20 && text[end] < 0x40) ++end;
    return std::min(end + 1, text.size());
  }
  if (text[1] == ']') {
    const std::size_t end = text.find_first_of(U"\a\x1B", 2);
    return end == std::u32string_view::npos ? 2 : end;
  }
  return text[1] == '\\' ? 2 : 1;
}

}  // namespace

std::string CleanLine(std::string_view text) {
  const std::u32string points = Decode(text);
  std::string line;
  bool space_due = false;
  int stacked_marks = 0;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const char32_t point = points[at];
    if (point == kEscape) {
      at += EscapeLength(std::u32string_view(points).substr(at)) - 1;
    } else if (IsSpace(point)) {
      space_due = !line.empty();
    } else if (IsMark(point)) {
      if (!line.empty() && !space_due && ++stacked_marks <= kMostStackedMarks) Encode(point, line);
    } else if (!IsInvisible(point)) {
      if (space_due) line += ' ';
      space_due = false;
      stacked_marks = 0;
      Encode(point, line);
      for (auto left = TaggedFlagLength(std::u32string_view(points).substr(at)); left > 1; --left)
        Encode(points[++at], line);
    }
  }
  return Normalised(line, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string Folded(std::string_view text) {
  return Normalised(CleanLine(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                         UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::size_t CountCharacters(std::string_view text) { return Decode(text).size(); }

int DisplayWidth(std::string_view text) {
  int width = 0;
  for (const char32_t point : Decode(text)) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
  }
  return width;
}

std::string Excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  const std::u32string points = Decode(CleanLine(text.substr(0, 16 * kLongest)));
  std::string excerpt;
  for (const char32_t point : points.substr(0, kLongest)) Encode(point, excerpt);
  return points.size() > kLongest ? excerpt + "..." : excerpt;
}

std::optional<std::int64_t> ParseInteger(std::string_view text) {
  // Not Folded, which would turn 2² into 22.
  std::string digits;
  for (char32_t point : Decode(CleanLine(text))) {
    if (point >= U'！' && point <= U'～') point -= U'！' - U'!';
    Encode(point == U'−' ? U'-' : point, digits);
  }
  // Commas count only as thousands separators, so that "1,2" is not read as 12.
  for (std::size_t group = 3; digits.size() > group + 1; group += 3) {
    const std::size_t comma = digits.size() - group - 1;
    if (digits[comma] != ',' || digits[comma - 1] == '-') break;
    digits.erase(comma, 1);
  }
  std::int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::optional<int> ReadInt(std::string_view text) {
  const auto number = ParseInteger(text);
  if (!number || !std::in_range<int>(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::string Counted(std::int64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with('s') || noun.ends_with("ch") ? "es" : "s";
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : plural);
}

}  // namespace parlour
