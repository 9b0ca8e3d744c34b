// Evaluates Countdown working while it is being typed.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "client/console/session/room_state.h"
#include "common/games/countdown/answer.h"

namespace parlour::client {

// Reads an answer with the room's tiles and rules, as the server will.
inline auto ReadAnswerIn(const v1::Room& room, std::string_view text) {
  const std::vector<int> tiles(room.countdown().tiles().begin(), room.countdown().tiles().end());
  return countdown::ReadAnswer(text, tiles,
                               countdown::RulesFromApi(room.config().countdown().rules()));
}

// Countdown working that may be unfinished.
struct Working {
  std::optional<std::int64_t> value;  // Of the whole, or else of the part that can be read.
  bool whole = false;
  std::vector<std::int64_t> tiles_used;
  std::optional<countdown::Fault> fault;  // Only one that further typing cannot correct.
};

// Empty unless the viewer is to give an answer and the line is one.
Working PreviewWorking(std::string_view line, const RoomState& state);

}  // namespace parlour::client
