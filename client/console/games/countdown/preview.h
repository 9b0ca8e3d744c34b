// What a line would mean if it were sent as it stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "client/console/session/room_state.h"
#include "common/games/countdown/answer.h"

namespace parlour::client::screen {

// Countdown working that may be unfinished.
struct Working {
  std::optional<std::int64_t> value;  // Of the whole, or else of the part that can be read.
  bool whole = false;
  std::vector<std::int64_t> tiles_used;
  std::optional<countdown::Fault> fault;  // One that typing on cannot mend.
};

// Empty unless the viewer is to give an answer and the line is one.
Working PreviewWorking(std::string_view line, const RoomState& state);

bool IsChat(std::string_view line);

// Whether the line may hold a secret, which is neither shown nor remembered.
bool IsSecret(std::string_view line, const RoomState& state);

}  // namespace parlour::client::screen
