// Guesses which word a mistyped one was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour {

// The known word that is one or two typing mistakes from the typed one, or that begins with it.
// Ties go to the first. Letter case is ignored.
std::optional<std::string> Nearest(std::string_view typed, std::span<const std::string> known);

}  // namespace parlour
