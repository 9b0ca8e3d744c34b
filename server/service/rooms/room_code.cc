#include "server/service/rooms/room_code.h"

#include <algorithm>
#include <cctype>

#include "server/room/languages.h"

namespace parlour {
namespace {

// Without vowels a code spells no word, but it can still suggest one.
constexpr std::string_view kCodeLetters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t kCodeLength = 4;

// Players of any language may be in one room.
bool HoldsOffensive(std::string_view letters) {
  return std::ranges::any_of(room::Languages(), [&](const room::Language& language) {
    return std::ranges::any_of(language.offensive, [&](std::string_view part) {
      return letters.find(part) != std::string_view::npos;
    });
  });
}

}  // namespace

std::string RandomRoomCode(Random& random) {
  std::string code;
  while (code.empty() || IsOffensiveCode(code)) {
    code.clear();
    while (code.size() < kCodeLength) code += random.Pick(kCodeLetters);
  }
  return code;
}

// A reader takes V for U and X for any vowel, and skips a doubled letter.
bool IsOffensiveCode(std::string_view code) {
  std::string as_read(code);
  std::erase_if(as_read, [](char letter) { return letter == 'V' || letter == 'X'; });
  as_read.erase(std::ranges::unique(as_read).begin(), as_read.end());
  return HoldsOffensive(code) || HoldsOffensive(as_read);
}

bool IsRoomCode(std::string_view name) {
  return name.size() == kCodeLength &&
         name.find_first_not_of(kCodeLetters) == std::string_view::npos;
}

std::string CanonicalRoomName(std::string_view name) {
  std::string canonical(name);
  std::erase_if(canonical, [](unsigned char letter) { return std::isspace(letter) != 0; });
  for (char& letter : canonical) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = static_cast<char>(canonical.size() == kCodeLength ? std::toupper(byte)
                                                               : std::tolower(byte));
  }
  return canonical;
}

}  // namespace parlour
