#include "server/games/number/number.h"

#include "common/games/number/defaults.h"
#include "common/games/number/magic_lists.h"
#include "server/games/number/higher_lower.h"
#include "server/games/number/lists.h"
#include "server/games/options.h"

namespace parlour::number {

Result<> ResolveConfig(v1::RoomConfig& config) {
  auto& options = *config.mutable_number();
  PARLOUR_TRY(ResolveEnums(options));
  const bool lists = options.mode() == v1::NUMBER_MODE_LISTS;
  if (lists && options.house()) {
    return Refuse(reason::kBadConfig,
                  "With lists a player thinks of the number, not the house. Leave out --house, or "
                  "add --mode higher-lower.");
  }
  if (options.host_sets() && (lists || options.house())) {
    return Refuse(reason::kBadConfig,
                  "With --host-sets the host chooses the number. It needs --mode higher-lower, and "
                  "does not go with --house.");
  }
  return ResolveNumbers(
      options, {{"max", lists ? kDefaultListsMax : kDefaultHigherLowerMax, 2,
                 lists ? kLargestListNumber : kLargestNumber},
                {"choose_seconds", kDefaultChooseSeconds, 1, kLongestWaitSeconds},
                {"lies", 0, 0, lists ? 1 : 0},
                {"guess_seconds", kDefaultGuessSeconds, 0, kLongestWaitSeconds},
                {"find_seconds", lists ? kDefaultListsFindSeconds : kDefaultHigherLowerFindSeconds,
                 1, kLongestWaitSeconds}});
}

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  return config.number().mode() == v1::NUMBER_MODE_LISTS ? StartLists(config)
                                                         : StartHigherLower(config);
}

std::vector<std::string> ConflictingOptions(const v1::RoomConfig& config) {
  const v1::NumberConfig& options = config.number();
  if (options.mode() == v1::NUMBER_MODE_HIGHER_LOWER) {
    if (options.house() && options.host_sets()) return {"lies", "house", "host_sets"};
    return {"lies"};
  }
  if (options.max() > kLargestListNumber) return {"house", "host_sets", "max"};
  return {"house", "host_sets"};
}

}  // namespace parlour::number
