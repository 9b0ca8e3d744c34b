// A room's events and topics as lines of text.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/input/intent.h"
#include "client/console/session/room_state.h"
#include "parlour/v1/event.pb.h"

namespace parlour::client {

// What a player reads on coming in. One who is returning had the seat already.
Lines WelcomeLines(const RoomState& state, const Lines& invitation, bool returning);

// An event by itself, and then with what a player in the room can add to it.
Lines PublicEventLines(const v1::Event& event);
Lines EventLines(const v1::Event& event, const RoomState& state);
Lines TopicLines(Topic topic, const RoomState& state);

}  // namespace parlour::client
