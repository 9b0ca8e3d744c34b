// Checks a tournament's options, and fills in their defaults.
#pragma once

#include <string>

#include "common/result/result.h"
#include "parlour/v1/tournament_service.pb.h"

namespace parlour::tournament {

struct ResolvedOptions {
  v1::TournamentOptions options;
  std::string notice;  // If an option had to be changed, how and why.
};

Result<ResolvedOptions> ResolveOptions(v1::TournamentOptions options);

}  // namespace parlour::tournament
