// Text that people type: making it safe to show, comparing it and measuring it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/result/refusal.h"

namespace parlour {

// One line of valid, composed UTF-8 that cannot control a terminal or forge a log line. Escape
// sequences, controls, direction overrides and invisible characters are dropped, each run of white
// space becomes one space, and the ends are trimmed.
std::string CleanLine(std::string_view text);

// The ASCII form of a digit of any script, an Arabic comma or a full-width character. Any other
// character is returned as it is.
char32_t PlainFigure(char32_t point);

// A form for comparing texts that look alike: cleaned, in lower case, and with full-width letters
// and all digits converted to ASCII.
std::string Folded(std::string_view text);

std::size_t CountCharacters(std::string_view text);

// Terminal columns that clean text takes.
int DisplayWidth(std::string_view text);

// The start of a text, cleaned and short enough to quote in a message.
std::string Excerpt(std::string_view text);

// A whole number as people type it: "42", " -7 ", "46,350" or "٤٢".
std::optional<std::int64_t> ParseInteger(std::string_view text);

// The same, for a number that fits an int.
std::optional<int> ReadInt(std::string_view text);

bool IsUtf8(std::string_view text);

// The bytes of each character. A byte that is not valid UTF-8 is a character of its own.
struct Character {
  char32_t point;  // U+FFFD if the bytes are not valid.
  std::string_view bytes;
};
std::vector<Character> SplitCharacters(std::string_view text);

}  // namespace parlour
