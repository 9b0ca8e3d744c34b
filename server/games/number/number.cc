#include "server/games/number/number.h"

#include "server/games/number/higher_lower.h"
#include "server/games/number/lists.h"

namespace parlour::number {

std::unique_ptr<Game> Start(const v1::RoomConfig& config) {
  return config.number().mode() == v1::NUMBER_MODE_LISTS ? StartLists(config)
                                                         : StartHigherLower(config);
}

}  // namespace parlour::number
