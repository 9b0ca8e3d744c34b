#include "server/service/players/passwords.h"

#include <sodium.h>

#include <array>

#include "common/crypto/digest.h"
#include "common/text/text.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestPassword = 128;

// Much cheaper than a login's settings, because a whole class joins at once and a room's password
// matters for only a few hours.
constexpr unsigned kPasses = 1;
constexpr std::size_t kHashMemory = std::size_t{4} * 1024 * 1024;

}  // namespace

Result<std::string> HashPassword(std::string_view password) {
  if (password.empty()) return std::string();
  const std::string clean = CleanLine(password);
  if (clean.empty() || CountCharacters(clean) > kLongestPassword) {
    return Refuse(reason::kBadRequest, "A password has 1 to {most} visible characters.",
                  "most"_a = kLongestPassword, "detail"_a = "password_length");
  }
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 ||
      crypto_pwhash_str(hash.data(), clean.data(), clean.size(), kPasses, kHashMemory) != 0) {
    return Refuse(reason::kStorageFailed, "The server is out of memory. Try again shortly.");
  }
  return std::string(hash.data());
}

bool MatchesHash(const std::string& hash, std::string_view password) {
  const std::string clean = CleanLine(password);
  return crypto_pwhash_str_verify(hash.c_str(), clean.data(), clean.size()) == 0;
}

bool SamePassword(std::string_view one, std::string_view other) {
  const std::string first = Sha256(CleanLine(one));
  return sodium_memcmp(first.data(), Sha256(CleanLine(other)).data(), first.size()) == 0;
}

}  // namespace parlour
