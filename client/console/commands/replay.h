// `parlour replay`: steps through a finished match, or exports its results.
#pragma once

#include <optional>
#include <string>

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

struct Replaying {
  std::string room;                // A code or an id.
  std::optional<int> match;        // Or the latest.
  std::optional<std::string> csv;  // A file, or "" or "-" for standard output.
  Reach reach = Reach::kThisComputer;
};

Exit RunReplay(Options& options, const Replaying& replaying, bool json, Keyboard& keyboard);

}  // namespace parlour::client
