// Everything that the screen shows.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

#include "client/console/plain/printing.h"
#include "client/console/screen/drawing/block.h"
#include "client/console/screen/typing/line_editor.h"
#include "client/console/session/invitation.h"
#include "client/console/session/room_state.h"

namespace parlour::client::screen {

struct LogEntry {
  Span sentence;
  Lines details;         // Shown only on the log's own page.
  bool routine = false;  // Another player's move in a large room. Shown only on that page too.
  std::string source;    // The serialised event, in which a player's id can be searched for.
};

// Text that is shown in place of the game, such as the rules.
struct Page {
  std::string title;
  std::optional<Lines> lines;  // Absent for the page that shows the log.
  std::optional<int> top;      // The first row shown. Without one, the page shows its end.
};

struct Scene {
  const RoomState& state;
  Invitation invitation;
  LineEditor editor;
  std::deque<LogEntry> log;
  std::optional<Page> page;
  Lines notice;                             // A sentence, and perhaps carets under a quotation.
  std::chrono::milliseconds clock_start{};  // What the running clock counts down from.
};

}  // namespace parlour::client::screen
