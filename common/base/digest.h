// SHA-256, hexadecimal, and the commitment that binds a round to its secret.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour {

inline constexpr std::size_t kSaltBytes = 32;

// The 32 raw bytes of the digest.
std::string Sha256(std::string_view bytes);

std::string ToHex(std::string_view bytes);
std::optional<std::string> FromHex(std::string_view hex);

// SHA-256, in hexadecimal, of the raw salt followed by the secret as ASCII decimals separated by
// commas, such as "0,0,4,2". Without the salt, trying every secret would reveal it.
std::string Commitment(std::string_view salt, std::span<const int> secret);

}  // namespace parlour
