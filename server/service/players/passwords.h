// Room passwords, which are kept only as Argon2id hashes.
#pragma once

#include <string>
#include <string_view>

#include "common/result/result.h"

namespace parlour {

// An empty password has an empty hash. Both take a few milliseconds, so hold no room's mutex.
Result<std::string> HashPassword(std::string_view password);
bool MatchesHash(const std::string& hash, std::string_view password);

// Compares in constant time.
bool SamePassword(std::string_view one, std::string_view other);

}  // namespace parlour
