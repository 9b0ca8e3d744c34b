// Deals the seats into teams, and keeps the teams' totals.
#pragma once

#include <vector>

#include "server/room/state.h"

namespace parlour::room {

std::string_view TeamName(int number);

Record TeamRecord(const v1::Player& player, int team);

// Puts one seat that has no team in one of the smallest. Empty if there is no such seat.
Records PlaceInTeam(const State& state, Random& random);

Records ShuffleTeams(const State& state, Random& random);

// A team gets the mean of its players' points, so that its size gives it no advantage.
void AddTeamPoints(State& state, const v1::RoundResult& result);

// Highest first.
std::vector<v1::Team> TeamStandings(const State& state);

}  // namespace parlour::room
