#include "common/base/words.h"

#include <unicode/regex.h>

namespace parlour {
namespace {

icu::UnicodeString RegexLiteral(const std::string& text) {
  return "\\Q" + icu::UnicodeString::fromUTF8(text).findAndReplace("\\E", R"(\E\\E\Q)") + "\\E";
}

}  // namespace

std::string ReplaceWords(const std::string& text, const std::string& words,
                         const std::string& replacement) {
  const icu::UnicodeString letter =
      R"([[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]])";
  const icu::UnicodeString edge = "(?:(?<!" + letter + ")|(?!" + letter + "))";
  // The longer is tried first, in case one begins with the other.
  const auto& [longer, shorter] = words.size() > replacement.size() ? std::tie(words, replacement)
                                                                    : std::tie(replacement, words);
  const auto input = icu::UnicodeString::fromUTF8(text);
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(
      edge + "(?:" + RegexLiteral(longer) + "|" + RegexLiteral(shorter) + ")" + edge, input,
      UREGEX_CASE_INSENSITIVE, status);
  const auto escaped = icu::UnicodeString::fromUTF8(replacement)
                           .findAndReplace("\\", "\\\\")
                           .findAndReplace("$", "\\$");
  std::string replaced;
  matcher.replaceAll(escaped, status).toUTF8String(replaced);
  return replaced;
}

}  // namespace parlour
