// The steps that every way into a room shares.
#pragma once

#include <deque>

#include "client/commands/options.h"
#include "client/commands/sign_in.h"
#include "client/console/plain/keyboard.h"
#include "client/console/plain/printing.h"
#include "client/console/session.h"

namespace parlour::client {

// Stays in a room until the player goes, and then gives up their place or keeps it for them.
Reply<Ending> Play(Visitor& visitor, const v1::Room& room, Keyboard& keyboard,
                   const Lines& invitation = {}, std::deque<Request> opening = {});

// Complains of a failure.
Exit ExitAfter(const Reply<Ending>& ending);

}  // namespace parlour::client
