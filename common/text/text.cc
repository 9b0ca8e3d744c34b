#include "common/text/text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace parlour {
namespace {

constexpr char32_t kEscape = 0x1B;
constexpr char32_t kReplacement = 0xFFFD;
constexpr int kMostStackedAccents = 4;

std::u32string Decode(std::string_view text) {
  std::u32string points;
  for (const Character& character : SplitCharacters(text)) points += character.point;
  return points;
}

void Encode(char32_t point, std::string& text) {
  icu::UnicodeString(static_cast<UChar32>(point)).toUTF8String(text);
}

std::string Normalised(const std::string& text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  std::string normalised;
  icu::StringByteSink sink(&normalised);
  form(status)->normalizeUTF8(0, text, sink, nullptr, status);
  return normalised;
}

// `categories` is a union of ICU's masks of general categories.
bool IsIn(char32_t point, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(point)) & categories) != 0;
}

bool IsSpace(char32_t point) { return u_isUWhiteSpace(static_cast<UChar32>(point)) != 0; }

// The joiners are needed to spell emoji and Persian, but only inside a word.
bool IsJoiner(char32_t point) { return point == 0x200C || point == 0x200D; }

bool IsCombining(char32_t point) {
  return IsIn(point, U_GC_MN_MASK | U_GC_ME_MASK) || IsJoiner(point);
}

bool IsInvisible(char32_t point) {
  constexpr std::u32string_view kBlankLetters = U"\u115F\u1160\u2800\u3164\uFFA0";
  return (IsIn(point, U_GC_CC_MASK | U_GC_CF_MASK) && !IsJoiner(point)) ||
         kBlankLetters.find(point) != std::u32string_view::npos;
}

// The flags of England, Scotland and Wales are a black flag followed by invisible tag characters.
// Other tags are not kept, because they could hide any text. Returns 0 if `text` starts with no
// such flag.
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

std::vector<Character> SplitCharacters(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    UChar32 point = 0;
    std::size_t length = 0;
    U8_NEXT(text, length, text.size(), point);  // NOLINT: the library's macro.
    characters.push_back(point < 0
                             ? Character{kReplacement, text.substr(0, 1)}
                             : Character{static_cast<char32_t>(point), text.substr(0, length)});
    text.remove_prefix(characters.back().bytes.size());
  }
  return characters;
}

bool IsUtf8(std::string_view text) {
  return std::ranges::none_of(SplitCharacters(text), [](const Character& character) {
    return character.point == kReplacement && character.bytes.size() == 1;
  });
}

std::string CleanLine(std::string_view text) {
  const std::u32string points = Decode(text);
  std::string line;
  bool space_due = false;
  int stacked_accents = 0;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const char32_t point = points[at];
    if (point == kEscape) {
      at += EscapeLength(std::u32string_view(points).substr(at)) - 1;
    } else if (IsSpace(point)) {
      space_due = !line.empty();
    } else if (IsCombining(point)) {
      if (!line.empty() && !space_due && ++stacked_accents <= kMostStackedAccents)
        Encode(point, line);
    } else if (!IsInvisible(point)) {
      if (space_due) line += ' ';
      space_due = false;
      stacked_accents = 0;
      Encode(point, line);
      for (auto left = TaggedFlagLength(std::u32string_view(points).substr(at)); left > 1; --left)
        Encode(points[++at], line);
    }
  }
  return Normalised(line, &icu::Normalizer2::getNFCInstance);
}

char32_t PlainFigure(char32_t point) {
  if (point >= U'！' && point <= U'～') return point - (U'！' - U'!');
  if (point == U'٬' || point == U'،') return U',';
  return u_isdigit(static_cast<UChar32>(point)) != 0
             ? U'0' + u_charDigitValue(static_cast<UChar32>(point))
             : point;
}

std::string Folded(std::string_view text) {
  std::string folded;
  for (const char32_t point :
       Decode(Normalised(CleanLine(text), &icu::Normalizer2::getNFKCCasefoldInstance)))
    Encode(PlainFigure(point), folded);
  return folded;
}

std::size_t CountCharacters(std::string_view text) { return Decode(text).size(); }

int DisplayWidth(std::string_view text) {
  int width = 0;
  for (const char32_t point : Decode(text)) {
    if (IsIn(point, U_GC_M_MASK | U_GC_CC_MASK | U_GC_CF_MASK)) continue;
    const int kind = u_getIntPropertyValue(static_cast<UChar32>(point), UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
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
  for (const char32_t point : Decode(CleanLine(text)))
    Encode(point == U'−' ? U'-' : PlainFigure(point), digits);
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

}  // namespace parlour
