#include "client/console/plain/results_csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "client/console/session/wording/match_wording.h"
#include "client/console/session/wording/room_wording.h"
#include "common/lists/csv.h"

namespace parlour::client {
namespace {

using PointsById = std::map<std::string, int>;

// Only those who played in a round have an entry for it.
std::vector<PointsById> PointsInRounds(std::span<const v1::Event> events) {
  std::vector<PointsById> rounds;
  for (const v1::Event& event : events) {
    if (event.has_round_started()) rounds.emplace_back();
    if (rounds.empty()) continue;
    for (const v1::Player& player : event.round_started().players()) rounds.back()[player.id()] = 0;
    for (const v1::Score& score : event.round_ended().scores()) {
      rounds.back()[score.player().id()] = score.points();
    }
  }
  return rounds;
}

}  // namespace

std::string ResultsAsCsv(const v1::MatchResult& result, std::span<const v1::Event> events) {
  const auto rounds = PointsInRounds(events);
  // The name comes first, where its quotes hold even for a reader that splits at semicolons.
  std::string csv = fmt::format("{}name,kind,place,total", kByteOrderMark);
  for (std::size_t round = 1; round <= rounds.size(); ++round)
    csv += fmt::format(",round_{}", round);
  for (const v1::Score& score : result.scores()) {
    const std::string_view bot = DescribeBot(score.player());
    csv += fmt::format("\r\n{},{},{},{}", TextCell(score.player().name()),
                       bot.empty() ? "person" : bot, PlaceOf(score, result), score.points());
    for (const PointsById& round : rounds) {
      const auto found = round.find(score.player().id());
      csv += found == round.end() ? "," : fmt::format(",{}", found->second);
    }
  }
  return csv + "\r\n";
}

}  // namespace parlour::client
