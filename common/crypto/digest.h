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

// One of the proofs of ProveServer, as its proto describes them.
std::string ServerProof(std::string_view token_hash, bool own_address, std::string_view address,
                        std::string_view nonce);

std::string ToHex(std::string_view bytes);
std::optional<std::string> FromHex(std::string_view hex);

// SHA-256, in hexadecimal, of the raw salt followed by the secret as ASCII decimals separated by
// commas, such as "0,0,4,2". Without the salt, trying every secret would reveal it.
std::string Commitment(std::string_view salt, std::span<const int> secret);

}  // namespace parlour
