#include "client/console/session/fair_play/round_audit.h"

#include <fmt/core.h>

namespace parlour::client {

std::string DescribeVerdict(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::kCheated) {
    return fmt::format("!!! THE SERVER CHEATED: {}. !!!", verdict.fault);
  }
  if (verdict.kind == Verdict::Kind::kUnchecked) {
    return "Fair play could not be checked, because no secret was revealed.";
  }
  const std::string secrets = verdict.secrets == 1 ? "the secret" : "the secrets";
  if (verdict.clues == 0) return fmt::format("Fair play checked: {} never changed.", secrets);
  return fmt::format(
      "Fair play checked: {} never changed, and {} true.", secrets,
      verdict.clues == 1 ? "the 1 clue was" : fmt::format("all {} clues were", verdict.clues));
}

}  // namespace parlour::client
