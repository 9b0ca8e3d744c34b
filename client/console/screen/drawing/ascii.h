// Replacement characters for a terminal whose locale is not UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace parlour::client::screen {

// ASCII of the same width for one character: a similar sign, the letter without its accent, or "?".
std::string InAscii(std::string_view character);

}  // namespace parlour::client::screen
