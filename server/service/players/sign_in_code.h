// The short codes that people type to sign in, such as 7KQM-X3TB.
#pragma once

#include <string>
#include <string_view>

#include "common/base/random.h"

namespace parlour {

std::string RandomSignInCode(Random& random);

// A typed code in the form in which it was issued.
std::string CanonicalSignInCode(std::string_view typed);

}  // namespace parlour
