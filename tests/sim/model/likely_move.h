// Random moves that the rules mostly accept, so that short runs get through whole rounds.
#pragma once

#include "server/room/commands.h"
#include "server/room/state.h"
#include "server/room/view.h"
#include "tests/support/service/random_play.h"

namespace parlour::sim {

struct Turn {
  v1::Player player;
  v1::SubmitMoveRequest request;
};

// The first of a few draws that is legal in this state, or else the last. Needs a seated player.
inline Turn LikelyMove(const room::State& state, Random& random) {
  // One view serves for every draw, since building it is slower than trying a move.
  const v1::Room view = room::View(state, random.Pick(state.seats).player.id(), state.clock);
  for (int draws = state.in_round() ? 12 : 1;; --draws) {
    Turn turn{random.Pick(state.seats).player, test::RandomMove(view, random)};
    if (draws == 1 || room::Move(state, turn.player, turn.request, state.clock, random)) {
      return turn;
    }
  }
}

}  // namespace parlour::sim
