// Describes a finished match: its game, its time and each player's place.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "parlour/v1/room.pb.h"

namespace parlour::client {

std::string_view GameTitle(v1::Game game);

// To the minute, in this computer's time zone.
std::string DescribeTime(std::int64_t unix_time_ms);

// "Series: Ada 2, Bob 1." Empty until a second match has begun, or if nobody has won one.
std::string DescribeSeries(const v1::Room& room);

// From 1. Those who tie share a place.
int PlaceOf(const v1::Score& score, const v1::MatchResult& result);

}  // namespace parlour::client
