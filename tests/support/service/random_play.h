// Small configs of every game, and moves generated at random by Protobuf reflection.
#pragma once

#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour::test {

// Every form of every game, as text, with ranges small enough for random moves to win rounds.
const std::vector<std::string>& SmallConfigs();

// Any move that the view's game has, legal or not. A new kind of move needs nothing here.
v1::SubmitMoveRequest RandomMove(const v1::Room& view, Random& random);

// The view without the others' guesses that the rules show to whoever set the secret, or to a host
// with no seat. Anybody else's view is unchanged, so a comparison still finds guesses that leak to
// them.
v1::Room WithoutWhatIsWatched(v1::Room view, std::string_view viewer_name);

inline bool BotsCanPlayAlone(const std::string& config) {
  return config.find("practice") == std::string::npos &&
         config.find("host_sets") == std::string::npos;
}

}  // namespace parlour::test
