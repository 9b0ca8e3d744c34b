// Runs a session in a room that the player has entered, on the full screen or line by line.
#pragma once

#include <deque>

#include "client/console/commands/options.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session/invitation.h"
#include "client/console/session/session.h"

namespace parlour::client {

// Returns when the player quits. Their seat is then given up, or kept for them to return to.
ApiResult<Ending> Play(SignedIn& player, const v1::Room& room, Keyboard& keyboard,
                       const Invitation& invitation = {}, std::deque<Request> opening = {});

// Plays only for as long as the round waits for this player, and then leaves their board on the
// screen.
ApiResult<Ending> PlayTurn(const ApiClient& api, RoomState& state, Keyboard& keyboard);

// Prints the error, if there is one, and gives the exit status.
Exit ExitAfter(const ApiResult<Ending>& ending);

}  // namespace parlour::client
