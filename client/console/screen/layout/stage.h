// The main part of the screen when no round is in play. During a round, the game draws it.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

Block LobbyStage(const Scene& scene, Space space);

// The latest round's result, and the match's once it is over.
Block ResultStage(const Scene& scene, Space space);

// Empty outside the lobby, and if it does not fit.
Block LobbyQrCode(const Scene& scene, Space space);

}  // namespace parlour::client::screen
