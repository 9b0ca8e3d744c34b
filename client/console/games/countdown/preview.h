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
inline Result<countdown::Answer, countdown::Fault> ReadAnswerIn(const v1::Room& room,
                                                                std::string_view text) {
  const v1::CountdownView& view = room.countdown();
  const std::vector<int> tiles(view.tiles().begin(), view.tiles().end());
  const std::vector<std::string> earlier(view.working().begin(), view.working().end());
  const auto read = countdown::ReadNextLine(
      earlier, text, tiles, countdown::RulesFromApi(room.config().countdown().rules()));
  PARLOUR_TRY(read);
  return read->answer;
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
