// The commands that are printed for getting into a room. They never hold a password.
#pragma once

#include <span>

#include "client/console/api/saved_login.h"
#include "client/console/plain/printing.h"
#include "client/console/session/invitation.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

// The link and the commands with which others can join, one of each for each address. A command
// that relies on discovery is offered too, unless the host `named` the server or discovery cannot
// be used.
Invitation InvitationTo(const v1::Room& room, const Endpoint& server,
                        std::span<const Address> addresses, bool named, bool server_has_password);

// For a player whose seat is kept.
Lines ComeBackLines(const v1::Room& room, const SavedLogin& saved);

}  // namespace parlour::client
