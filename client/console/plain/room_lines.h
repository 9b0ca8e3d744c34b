// A room's events and topics as lines of text.
#pragma once

#include <span>

#include "client/console/input/intent.h"
#include "client/console/plain/printing.h"
#include "client/console/room_state.h"
#include "client/link/address.h"
#include "parlour/v1/event.pb.h"

namespace parlour::client {

// What a player reads on coming in. The addresses are those at which others can find the server.
Lines WelcomeLines(const RoomState& state, std::span<const Address> addresses);

Lines EventLines(const v1::Event& event, const RoomState& state);
Lines TopicLines(Topic topic, const RoomState& state);

}  // namespace parlour::client
