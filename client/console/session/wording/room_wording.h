// Prompts, help and labels that are the same in every game and both front ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/console/games/catalogue.h"
#include "client/console/session/room_state.h"

namespace parlour::client {

// What the viewer can type now, or whom they are waiting for.
std::string PromptFor(const RoomState& state);

// The moves and commands that the viewer has.
std::vector<HelpEntry> HelpFor(const RoomState& state);

// The name of the seat's team, and a sentence with all the teams' points. Empty without teams.
std::string TeamOf(const v1::Seat& seat, const v1::Room& room);
std::string DescribeTeams(const v1::Room& room);

std::string_view DescribePhase(v1::RoomPhase phase);

// Such as "hard bot", and empty for a person.
std::string_view DescribeBot(const v1::Player& player);

// The name, with a label in brackets after a bot's.
std::string MarkedName(const v1::Player& player);

// Empty for a player who is here.
std::string_view DescribePresence(v1::Presence presence);

}  // namespace parlour::client
