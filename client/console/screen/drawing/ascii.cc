#include "client/console/screen/drawing/ascii.h"

#include <utf8proc.h>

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
  constexpr utf8proc_int32_t kFirstBeyondAscii = 0x80;
  if (character.size() == 1) return std::string(character);
  for (const auto& [signs, stand_in] : kStandIns) {
    if (signs.find(character) != std::string_view::npos) return {stand_in};
  }
  std::array<utf8proc_int32_t, 32> parts{};
  const auto count =
      utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(character.data()),
                         std::ssize(character), parts.data(), std::ssize(parts),
                         static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT));
  const bool known = count > 0 && count <= std::ssize(parts) && parts[0] < kFirstBeyondAscii;
  std::string ascii(1, known ? static_cast<char>(parts[0]) : '?');
  ascii.resize(DisplayWidth(character), known ? ' ' : '?');
  return ascii;
}

}  // namespace parlour::client::screen
