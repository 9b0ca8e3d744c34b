// The commands that are printed for getting into a room. They never hold a password.
#pragma once

#include <span>

#include "client/console/api/saved_login.h"
#include "client/console/plain/printing.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

// For others, who find the server at these addresses, or by a search if we did not name it.
Lines InvitationLines(const v1::Room& room, const Endpoint& server,
                      std::span<const Address> addresses, bool named, bool server_has_password);

// For a player whose seat is kept.
Lines ComeBackLines(const v1::Room& room, const SavedLogin& saved);

}  // namespace parlour::client
