#include "common/text/words.h"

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

// Whether it is one word in a script that has capitals, or has no letter at all.
bool MayBeOrdinaryText(const icu::UnicodeString& name) {
  int letters = 0;
  int cased = 0;
  for (int at = 0; at < name.length(); at = name.moveIndex32(at, 1)) {
    letters += u_isalpha(name.char32At(at));
    cased += u_hasBinaryProperty(name.char32At(at), UCHAR_CASED);
  }
  return letters == 0 || cased == name.countChar32();
}

bool ReadsAsName(const icu::UnicodeString& text, int at, int length) {
  // One letter is too often a word, such as I.
  if (length == 1 || u_isalpha(text.char32At(at)) == 0) return false;
  icu::UnicodeString before(text, 0, at);
  icu::UnicodeString after(text, at + length);
  const UChar32 last = before.trim().char32At(before.length() - 1);
  if (u_isalnum(last) == 0 && u_isalnum(after.trim().char32At(0)) == 0) return true;
  // A capital says nothing at the start of a sentence, or in a line of capitals.
  return u_isupper(text.char32At(at)) != 0 && before.length() > 0 &&
         u_hasBinaryProperty(last, UCHAR_S_TERM) == 0 && text != icu::UnicodeString(text).toUpper();
}

}  // namespace

bool HasWords(const std::string& text, const std::string& words) {
  const auto input = icu::UnicodeString::fromUTF8(text);
  const auto wanted = icu::UnicodeString::fromUTF8(words);
  for (int at = 0; at < input.length(); ++at) {
    if (LengthAt(input, at, wanted) > 0) return true;
  }
  return false;
}

std::string ReplaceName(const std::string& text, const std::string& name,
                        const std::string& replacement) {
  const auto input = icu::UnicodeString::fromUTF8(text);
  const auto old_words = icu::UnicodeString::fromUTF8(name);
  const auto new_words = icu::UnicodeString::fromUTF8(replacement);
  const bool may_be_a_word = MayBeOrdinaryText(old_words);
  icu::UnicodeString output;
  for (int at = 0; at < input.length();) {
    int found = LengthAt(input, at, old_words);
    if (found > 0 && may_be_a_word && !ReadsAsName(input, at, found)) found = 0;
    const int kept = LengthAt(input, at, new_words);
    found > kept ? output.append(new_words) : output.append(input, at, std::max(kept, 1));
    at += std::max({found, kept, 1});
  }
  std::string replaced;
  output.toUTF8String(replaced);
  return replaced;
}

}  // namespace parlour
