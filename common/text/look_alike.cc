#include "common/text/look_alike.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include "common/text/text.h"

namespace parlour {
namespace {

// A name that has nothing else keeps its punctuation.
std::string Skeleton(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer kChecker(uspoof_open(&status));
  const auto text = icu::UnicodeString::fromUTF8(name);
  icu::UnicodeString letters;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 point = text.char32At(at);
    if (u_ispunct(point) == 0 && u_isspace(point) == 0) letters.append(point);
  }
  if (letters.length() == 0) letters = text;
  icu::UnicodeString skeleton;
  for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    icu::UnicodeString look;
    uspoof_getSkeletonUnicodeString(kChecker.getAlias(), 0,
                                    icu::UnicodeString(letters.char32At(at)), look, &status);
    // Unicode takes an m for "rn", but Amie and Arnie are different people.
    skeleton.append(look == u"rn" ? icu::UnicodeString(u"m") : look);
  }
  std::string bytes;
  skeleton.toUTF8String(bytes);
  return bytes;
}

}  // namespace

NameLook::NameLook(std::string_view name)
    : in_lower_case_(Folded(Skeleton(Folded(name)))), as_written_(Skeleton(CleanLine(name))) {}

}  // namespace parlour
