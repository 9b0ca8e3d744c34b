#include "server/games/secret.h"

#include "common/crypto/digest.h"

namespace parlour {

std::string HideSecret(std::span<const int> values, Random& random, Record& record) {
  auto& hidden = *record.mutable_hidden();
  hidden.mutable_secret()->Assign(values.begin(), values.end());
  hidden.set_salt(random.Bytes(kSaltBytes));
  return Commitment(hidden.salt(), values);
}

Secret SecretIn(const Record& record, std::string commitment) {
  const auto& hidden = record.hidden();
  return {.values = {hidden.secret().begin(), hidden.secret().end()},
          .salt = hidden.salt(),
          .commitment = std::move(commitment)};
}

}  // namespace parlour
