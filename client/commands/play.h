// The steps that every way into a room shares.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "client/console/session.h"
#include "client/link/link.h"

namespace parlour::client {

// The name of a player who has given none.
std::string LoginName();

// Stays in a room until the player leaves it. `invite` has the addresses that others are told.
Reply<Ending> Play(const Link& link, const v1::Room& room, Keyboard& keyboard,
                   std::span<const Address> invite = {},
                   std::optional<Request> opening = std::nullopt);

// Complains of a failure.
Exit ExitAfter(const Reply<Ending>& ending);

}  // namespace parlour::client
