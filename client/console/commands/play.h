// The steps that every way into a room shares.
#pragma once

#include <deque>

#include "client/console/commands/options.h"
#include "client/console/commands/sign_in.h"
#include "client/console/plain/keyboard.h"
#include "client/console/plain/printing.h"
#include "client/console/session/session.h"

namespace parlour::client {

// Stays in a room until the player goes, and then gives up their place or keeps it for them.
ApiResult<Ending> Play(SignedIn& player, const v1::Room& room, Keyboard& keyboard,
                       const Lines& invitation = {}, std::deque<Request> opening = {});

// Complains of a failure.
Exit ExitAfter(const ApiResult<Ending>& ending);

}  // namespace parlour::client
