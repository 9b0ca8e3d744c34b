// Guesses which word a mistyped one was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour {

// The known word that is a slip or two away from the typed one, or that begins with it. Of equals
// it gives the first. PendingAlert case does not count.
std::optional<std::string> Nearest(std::string_view typed, std::span<const std::string> known);

}  // namespace parlour
