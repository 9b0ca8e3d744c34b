// The games that the console can play.
#pragma once

#include <span>

#include "client/console/games/game_ui.h"

namespace parlour::client {

std::span<const GameUi* const> GameUis();

// By field number, such as an event's kind_case(). Null if no game has it.
const GameUi* FindUi(int field);

// The same, but a game that only a newer server knows gets a UI that lets it be watched.
const GameUi& UiOf(int field);
inline const GameUi& UiOf(const v1::RoomConfig& config) { return UiOf(config.game_case()); }

// The game of the round that a view shows. Before the first round there is none, as if unknown.
const GameUi& UiOfRound(const v1::Room& room);

Lines GameNames();

// As in "lock, number or countdown".
std::string GameNamesInWords();

// A config that selects the game, with every option left to its default.
v1::RoomConfig ConfigFor(const GameUi& game);

}  // namespace parlour::client
