// The main part of the screen, where the game is. Each function has its own source file.
//
// A stage is drawn for the space that it is given, and drops what matters least in a small one.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

Block LobbyStage(const Scene& scene, Space space);

Block CountdownStage(const Scene& scene, Space space);
Block LockStage(const Scene& scene, Space space);
Block NumberStage(const Scene& scene, Space space);

// The latest round's result, and the match's once it is over.
Block ResultStage(const Scene& scene, Space space);

}  // namespace parlour::client::screen
