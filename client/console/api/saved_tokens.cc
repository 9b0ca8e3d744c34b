#include "client/console/api/saved_tokens.h"

#include <algorithm>

#include "common/base/digest.h"
#include "common/base/random.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

constexpr std::size_t kMostCandidates = 32;

struct Candidate {
  std::string token;
  std::string player;  // Empty if no proof can be asked for.
  bool elsewhere = false;
};

std::vector<Candidate> Candidates(const SavedLogin& here) {
  std::vector<Candidate> candidates;
  const auto add = [&](const SavedLogin& login, bool elsewhere) {
    std::vector<std::string> tokens = login.old_tokens;
    tokens.insert(tokens.begin(), login.token);
    for (const std::string& token : tokens) {
      const auto player = login.players.find(token);
      const bool provable = player != login.players.end();
      if (token.empty() || (elsewhere && !provable) || candidates.size() == kMostCandidates)
        continue;
      candidates.push_back({token, provable ? player->second : "", elsewhere});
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

ApiResult<TokensToTry> FindTokens(const SavedLogin& here, const ApiClient& api) {
  const std::vector<Candidate> candidates = Candidates(here);
  v1::ProveServerRequest request;
  request.set_nonce(Random::FromEntropy().Bytes(16));
  request.set_address(FormatAddress(api.server().address));
  for (const Candidate& candidate : candidates) {
    if (!candidate.player.empty()) request.add_players(candidate.player);
  }
  const auto answer = api.Call<v1::ProveServerResponse>(request);
  if (!answer && !answer.error().Is(kServerTooOld)) return answer.error();

  const auto is_proven = [&](const Candidate& candidate) {
    // At a new address that the server does not own, a stranger may be passing its answers on.
    if (!answer || (candidate.elsewhere && !answer->own_address())) return false;
    const std::string proof = ServerProof(Sha256(candidate.token), answer->own_address(),
                                          request.address(), request.nonce());
    return std::ranges::count(answer->proofs(), proof) > 0;
  };
  TokensToTry found{.server_proves = static_cast<bool>(answer)};
  for (const Candidate& candidate : candidates) {
    if (candidate.player.empty() || is_proven(candidate)) found.tokens.push_back(candidate.token);
  }
  return found;
}

}  // namespace parlour::client
