// Plays bots against a game without a room, so that a test can see every plan and every refusal.
#pragma once

#include <string>
#include <vector>

#include "server/games/catalogue.h"

namespace parlour::test {

struct BotMatch {
  std::vector<int> points;   // By seat.
  std::vector<Time> delays;  // Of every plan.
  std::vector<v1::RoundResult> rounds;
  std::vector<Time> lengths;  // Of the rounds.
  Time idle{};                // During rounds, with nothing to do, added up over the seats.
  // Refused moves, void rounds, moves planned for after the clock, and waits that timed out.
  std::vector<std::string> faults;
  std::chrono::nanoseconds planning_time{};  // Processor time, over all the plans.
  std::chrono::nanoseconds longest_plan{};
};

// Plays a whole match. The config is in Protobuf's text format.
BotMatch PlayBots(const std::string& config, const std::vector<v1::BotLevel>& levels,
                  std::uint64_t seed);

}  // namespace parlour::test
