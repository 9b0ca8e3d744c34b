#include "common/crypto/digest.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

namespace parlour {

std::string Sha256(std::string_view bytes) {
  std::string digest(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(digest.data()),
                     reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return digest;
}

std::string ServerProof(std::string_view token_hash, bool own_address, std::string_view address,
                        std::string_view nonce) {
  const std::string text = fmt::format("{} {} {}", own_address ? "own" : "other", address, nonce);
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, reinterpret_cast<const unsigned char*>(token_hash.data()),
                              token_hash.size());
  crypto_auth_hmacsha256_update(&state, reinterpret_cast<const unsigned char*>(text.data()),
                                text.size());
  std::string proof(crypto_auth_hmacsha256_BYTES, '\0');
  crypto_auth_hmacsha256_final(&state, reinterpret_cast<unsigned char*>(proof.data()));
  return proof;
}

std::string ToHex(std::string_view bytes) {
  std::string hex((2 * bytes.size()) + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                 bytes.size());
  hex.pop_back();
  return hex;
}

std::optional<std::string> FromHex(std::string_view hex) {
  std::string bytes(hex.size() / 2, '\0');
  if (hex.empty()) return bytes;
  if (sodium_hex2bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), hex.data(),
                     hex.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return bytes;
}

std::string Commitment(std::string_view salt, std::span<const int> secret) {
  return ToHex(Sha256(std::string(salt) + fmt::format("{}", fmt::join(secret, ","))));
}

}  // namespace parlour
