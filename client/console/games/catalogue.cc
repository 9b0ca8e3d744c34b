#include "client/console/games/game_ui.h"

namespace parlour::client {
namespace {

// A newer server's game can still be watched, through the text of its events.
const GameWording kUnknownWording{
    .summary = [](const v1::RoomConfig&) { return std::string("A game for a newer parlour"); },
    .rules = [](const v1::RoomConfig&) { return std::vector<std::string>(); },
    .moves = [](const v1::RoomConfig&) { return std::vector<HelpEntry>(); },
    .prompt = [](const RoomState&) { return std::string(); },
};

}  // namespace

const GameWording& WordingOf(const v1::RoomConfig& config) {
  switch (config.game_case()) {
    case v1::RoomConfig::kLock:
      return kLockWording;
    case v1::RoomConfig::kNumber:
      return kNumberWording;
    case v1::RoomConfig::kCountdown:
      return kCountdownWording;
    default:
      return kUnknownWording;
  }
}

}  // namespace parlour::client
