#include "client/console/screen/drawing/ascii.h"

#include <unicode/normalizer2.h>

#include <array>
#include <utility>

#include "common/text/text.h"

namespace parlour::client::screen {
namespace {

constexpr auto kStandIns = std::to_array<std::pair<std::string_view, char>>({
    {"╭╮╰╯✓", '+'},
    {"─–−", '-'},
    {"━", '='},
    {"│", '|'},
    {"█", ' '},
    {"●■", '#'},
    {"○", 'o'},
    {"·…", '.'},
    {"•", '*'},
    {"×✗", 'x'},
    {"÷", '/'},
    {"▸", '>'},
    {"▲", '^'},
    {"▼", 'v'},
});

}  // namespace

std::string InAscii(std::string_view character) {
  constexpr char16_t kFirstBeyondAscii = 0x80;
  if (character.size() == 1) return std::string(character);
  for (const auto& [signs, stand_in] : kStandIns) {
    if (signs.find(character) != std::string_view::npos) return {stand_in};
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString parts = icu::Normalizer2::getNFKDInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(character), status);
  const bool known = parts[0] < kFirstBeyondAscii;
  std::string ascii(1, known ? static_cast<char>(parts[0]) : '?');
  ascii.resize(DisplayWidth(character), known ? ' ' : '?');
  return ascii;
}

}  // namespace parlour::client::screen
