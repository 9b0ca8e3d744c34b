#include "client/console/api/saved_tokens.h"

#include <algorithm>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

constexpr std::size_t kMostCandidates = 32;

struct Candidate {
  std::string token;
  std::string player;
  bool elsewhere = false;
};

std::vector<Candidate> Candidates(const SavedLogin& here) {
  std::vector<Candidate> candidates;
  const auto add = [&](const SavedLogin& login, bool elsewhere) {
    std::vector<std::string> tokens = login.old_tokens;
    tokens.insert(tokens.begin(), login.token);
    for (const std::string& token : tokens) {
      const auto player = login.players.find(token);
      if (player != login.players.end() && candidates.size() < kMostCandidates)
        candidates.push_back({token, player->second, elsewhere});
    }
  };
  add(here, false);
  for (const SavedLogin& other : SavedLogins()) {
    // A token that was issued over TLS is never sent without it.
    if (Folded(other.name) == Folded(here.name) &&
        ServerKey(other.server) != ServerKey(here.server) &&
        (here.server.tls || !other.server.tls)) {
      add(other, true);
    }
  }
  return candidates;
}

}  // namespace

ApiResult<std::vector<std::string>> FindTokens(const SavedLogin& here, const ApiClient& api) {
  const std::vector<Candidate> candidates = Candidates(here);
  v1::ProveServerRequest request;
  request.set_nonce(Random::FromEntropy().Bytes(16));
  request.set_address(FormatAddress(api.server().address));
  for (const Candidate& candidate : candidates) request.add_players(candidate.player);
  const auto answer = api.Call<v1::ProveServerResponse>(request);
  PARLOUR_TRY(answer);

  const auto is_proven = [&](const Candidate& candidate) {
    // At a new address that the server does not own, a stranger may be passing its answers on.
    if (candidate.elsewhere && !answer->own_address()) return false;
    const std::string proof = ServerProof(Sha256(candidate.token), answer->own_address(),
                                          request.address(), request.nonce());
    return std::ranges::count(answer->proofs(), proof) > 0;
  };
  std::vector<std::string> found;
  for (const Candidate& candidate : candidates) {
    if (is_proven(candidate)) found.push_back(candidate.token);
  }
  return found;
}

}  // namespace parlour::client
