// `parlour trick`: reads the player's mind with magic lists. It needs no server.
#pragma once

#include <filesystem>
#include <optional>

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

struct Trick {
  std::optional<int> max;  // If not given, 31 or the largest number in the files.
  int lies = 0;
  std::optional<std::filesystem::path> folder;  // If not given, the lists are computed.
};

Exit RunTrick(const Trick& trick, Keyboard& keyboard);

}  // namespace parlour::client
