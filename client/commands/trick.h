// `parlour trick`: reads the player's mind with magic lists. It needs no server.
#pragma once

#include "client/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

inline constexpr int kUsualTrickMax = 31;

Exit RunTrick(int max, Keyboard& keyboard);

}  // namespace parlour::client
