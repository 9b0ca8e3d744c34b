#include "server/service/players/sign_in_code.h"

#include <cctype>

#include "common/text/text.h"
#include "server/service/rooms/room_code.h"

namespace parlour {
namespace {

constexpr std::size_t kBlock = 4;

std::string RandomBlock(Random& random) {
  // No vowels, and no two characters that a child could take for each other.
  constexpr std::string_view kAlphabet = "234679BCDFGHJKMNPQRTVWX";
  std::string block;
  while (block.empty() || IsOffensiveCode(block)) {
    block.clear();
    while (block.size() < kBlock) block += random.Pick(kAlphabet);
  }
  return block;
}

std::string RandomBlocks(int count, Random& random) {
  std::string code = RandomBlock(random);
  for (int block = 1; block < count; ++block) code += "-" + RandomBlock(random);
  return code;
}

}  // namespace

std::string RandomSignInCode(Random& random) { return RandomBlocks(3, random); }
std::string RandomOrganiserKey(Random& random) { return RandomBlocks(5, random); }

bool IsShortCode(std::string_view canonical) { return canonical.size() == (2 * kBlock) + 1; }

std::string CanonicalSignInCode(std::string_view typed) {
  std::string code;
  for (const unsigned char byte : Folded(typed)) {
    if (std::isalnum(byte) == 0) continue;
    if (code.size() % (kBlock + 1) == kBlock) code += '-';
    code += static_cast<char>(std::toupper(byte));
  }
  return code;
}

}  // namespace parlour
