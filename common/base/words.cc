#include "common/base/words.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include <algorithm>

namespace parlour {
namespace {

// Korean has spaces, but joins other words to the end of a name.
bool ContinuesWord(UChar32 letter) {
  UErrorCode ignored = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(letter, &ignored);
  return u_isalnum(letter) != 0 && uscript_breaksBetweenLetters(script) == 0 &&
         script != USCRIPT_HANGUL;
}

// The length of `words` if they stand at this place in the text, and otherwise 0.
int LengthAt(const icu::UnicodeString& text, int at, const icu::UnicodeString& words) {
  const auto inside_word = [&](int place) {
    return ContinuesWord(text.char32At(place - 1)) && ContinuesWord(text.char32At(place));
  };
  const int length = words.length();
  const bool found = text.caseCompare(at, length, words, U_FOLD_CASE_DEFAULT) == 0;
  return found && !inside_word(at) && !inside_word(at + length) ? length : 0;
}

}  // namespace

std::string ReplaceWords(const std::string& text, const std::string& words,
                         const std::string& replacement) {
  const auto input = icu::UnicodeString::fromUTF8(text);
  const auto old_words = icu::UnicodeString::fromUTF8(words);
  const auto new_words = icu::UnicodeString::fromUTF8(replacement);
  icu::UnicodeString output;
  for (int at = 0; at < input.length();) {
    const int length = std::max(LengthAt(input, at, old_words), LengthAt(input, at, new_words));
    length > 0 ? output.append(new_words) : output.append(input[at]);
    at += std::max(length, 1);
  }
  std::string replaced;
  output.toUTF8String(replaced);
  return replaced;
}

}  // namespace parlour
