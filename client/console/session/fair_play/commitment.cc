#include "client/console/session/fair_play/commitment.h"

#include <fmt/core.h>

#include "common/base/digest.h"
#include "common/base/text.h"
#include "common/games/lock/pegs.h"

namespace parlour::client {
namespace {

std::optional<std::string> FaultInCommitment(const Evidence& evidence, const lock::Digits& secret,
                                             std::string_view salt) {
  if (evidence.commitments.empty() || evidence.clue_came_first) {
    return "no commitment came before the clues";
  }
  if (evidence.commitments.size() > 1) return "the commitment changed during the round";
  // A salt of free length could take in the secret's first digits, and so open in two ways.
  const auto bytes = FromHex(salt);
  if (!bytes || bytes->size() != kSaltBytes) {
    return fmt::format("the salt is not {} bytes", kSaltBytes);
  }
  const std::string written = lock::FormatDigits(secret);
  if (Commitment(*bytes, secret) != *evidence.commitments.begin()) {
    return fmt::format("the secret {} does not match its commitment", written);
  }
  if (evidence.own && *evidence.own != secret) {
    return fmt::format("you chose {}, but the secret was {}", lock::FormatDigits(*evidence.own),
                       written);
  }
  return std::nullopt;
}

std::optional<std::string> FaultInClaim(const Claim& claim, const lock::Shape& shape,
                                        const lock::Digits& secret) {
  const auto tried = [&] { return Excerpt(lock::FormatDigits(claim.digits)); };
  if (claim.opened != (claim.digits == secret)) {
    return fmt::format("the lock {} combination, {}",
                       claim.opened ? "opened for a wrong" : "stayed shut for the right", tried());
  }
  if (!claim.pegs) return std::nullopt;
  if (!lock::CheckCombination(shape, claim.digits)) {
    return fmt::format("{} got a clue, though it does not fit the lock", tried());
  }
  const auto [exact, misplaced] = lock::ScorePegs(secret, claim.digits);
  if (*claim.pegs == std::pair(exact, misplaced)) return std::nullopt;
  return fmt::format("the clue for {} was {} exact, {} misplaced, but the truth is {} and {}",
                     tried(), claim.pegs->first, claim.pegs->second, exact, misplaced);
}

v1::NumberHint TrueHint(int secret, int guess) {
  if (secret == guess) return v1::NUMBER_HINT_CORRECT;
  return secret > guess ? v1::NUMBER_HINT_HIGHER : v1::NUMBER_HINT_LOWER;
}

}  // namespace

void Evidence::Add(const v1::LockGuess& guess) {
  Claim claim{.digits = {guess.digits().begin(), guess.digits().end()}, .opened = guess.opened()};
  if (guess.has_exact()) claim.pegs = {guess.exact(), guess.misplaced()};
  claims.insert(std::move(claim));
}

void Evidence::Add(const v1::NumberGuess& guess) { hints.emplace(guess.value(), guess.hint()); }

std::optional<std::string> FaultInLock(const Evidence& evidence, const lock::Digits& secret,
                                       std::string_view salt) {
  if (!lock::CheckShape(evidence.shape) || !lock::CheckCombination(evidence.shape, secret)) {
    return "the secret does not fit the lock";
  }
  if (auto fault = FaultInCommitment(evidence, secret, salt)) return fault;
  for (const Claim& claim : evidence.claims) {
    if (auto fault = FaultInClaim(claim, evidence.shape, secret)) return fault;
  }
  return std::nullopt;
}

std::optional<std::string> FaultInNumber(const Evidence& evidence, int max, int secret,
                                         std::string_view salt) {
  if (secret < 1 || secret > max) return fmt::format("the secret is not from 1 to {}", max);
  if (auto fault = FaultInCommitment(evidence, {secret}, salt)) return fault;
  for (const auto& [guess, hint] : evidence.hints) {
    if (hint != TrueHint(secret, guess)) {
      return fmt::format("the hint for {} was false, as the number was {}", guess, secret);
    }
  }
  return std::nullopt;
}

}  // namespace parlour::client
