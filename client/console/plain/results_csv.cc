#include "client/console/plain/results_csv.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "client/console/session/wording/match_wording.h"
#include "client/console/session/wording/room_wording.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

using PointsById = std::map<std::string, int>;

// A spreadsheet never reads such text as a formula, number, amount, time or error code.
bool BeginsWithLetter(std::string_view text) {
  utf8proc_int32_t first = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &first);
  const utf8proc_category_t category = utf8proc_category(first);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

// "May 2", "sept1" and the like.
bool LooksLikeDate(std::string_view folded) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  const auto word = folded.substr(0, folded.find_first_of(" -/.,0123456789"));
  return word.size() >= 3 && folded.find_first_of("0123456789") != std::string_view::npos &&
         std::ranges::any_of(kMonths, [word](auto month) { return month.starts_with(word); });
}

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

std::string TextCell(std::string_view text) {
  const std::string folded = Folded(text);
  const bool plain =
      BeginsWithLetter(text) && folded != "true" && folded != "false" && !LooksLikeDate(folded);
  std::string cell = plain ? "\"" : "\"'";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string ResultsAsCsv(const v1::MatchResult& result, std::span<const v1::Event> events) {
  const auto rounds = PointsInRounds(events);
  // The name comes first, where its quotes hold even for a reader that splits at semicolons.
  std::string csv = "\uFEFFname,kind,place,total";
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
