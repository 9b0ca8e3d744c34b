// A room's events and topics as lines of text.
#pragma once

#include "client/console/plain/printing.h"
#include "client/console/session/input/intent.h"
#include "client/console/session/room_state.h"
#include "parlour/v1/event.pb.h"

namespace parlour::client {

// What a player reads on entering a room. `returning` means that they already had a seat.
Lines WelcomeLines(const RoomState& state, const Lines& invitation, bool returning);

// The first needs only the event, as in a replay. The second adds the fair-play verdict and scores.
Lines PublicEventLines(const v1::Event& event);
Lines EventLines(const v1::Event& event, const RoomState& state);
Lines TopicLines(Topic topic, const RoomState& state);

}  // namespace parlour::client
