#include "server/service/players/sign_in_code.h"

#include <cctype>

#include "common/base/text.h"
#include "server/service/rooms/room_code.h"

namespace parlour {
namespace {

constexpr std::size_t kHalfCode = 4;

std::string RandomHalf(Random& random) {
  // No vowels, and no two characters that a child could take for each other.
  constexpr std::string_view kAlphabet = "234679BCDFGHJKMNPQRTVWX";
  std::string half;
  while (half.empty() || IsOffensiveCode(half)) {
    half.clear();
    while (half.size() < kHalfCode) half += random.Pick(kAlphabet);
  }
  return half;
}

}  // namespace

std::string RandomSignInCode(Random& random) {
  const std::string first = RandomHalf(random);
  return first + "-" + RandomHalf(random);
}

std::string CanonicalSignInCode(std::string_view typed) {
  std::string code;
  for (const unsigned char byte : Folded(typed)) {
    if (std::isalnum(byte) == 0) continue;
    if (code.size() == kHalfCode) code += '-';
    code += static_cast<char>(std::toupper(byte));
  }
  return code;
}

}  // namespace parlour
