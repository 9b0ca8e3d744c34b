// The codes that people type to sign in, such as 7KQM-X3TB-9FHD.
#pragma once

#include <string>
#include <string_view>

#include "common/crypto/random.h"

namespace parlour {

std::string RandomSignInCode(Random& random);
std::string RandomOrganiserKey(Random& random);

// Release 1.1.0 issued codes of 8 characters. Unlike today's, those could be guessed if the rate of
// guesses had no limit.
bool IsShortCode(std::string_view canonical);

// A typed code in the form in which it was issued.
std::string CanonicalSignInCode(std::string_view typed);

}  // namespace parlour
