#include "server/service/results/mark_sheet.h"

#include <fmt/chrono.h>

#include <ctime>

#include "common/lists/csv.h"
#include "server/games/catalogue.h"
#include "server/room/match_result.h"
#include "server/service/calendar.h"

namespace parlour {
namespace {

// Puzzles and answers are written by the server. Only a combination such as 0042 or 12-3 needs to
// be kept from being read as a number or a date.
std::string ValueCell(const std::string& text) {
  if (text.empty()) return "";
  const bool combination = text.find_first_not_of("0123456789 -") == std::string::npos &&
                           (text.front() == '0' || text.find_first_of(" -") != std::string::npos);
  return combination ? TextCell(text) : '"' + text + '"';
}

std::string Row(const v1::Mark& mark) {
  const std::tm local = LocalTime(Time(mark.unix_time_ms()));
  const GameKind* game = FindGame(mark.game());
  // No points are written, because a 0 would count towards an average.
  if (mark.absent() && game == nullptr)
    return TextCell(mark.player().name()) + ",,,,,,,absent,,,,,";
  if (mark.absent()) {
    return fmt::format("{},{:%Y-%m-%d %H:%M},{},{},,{},,absent,,,,,",
                       TextCell(mark.player().name()), local, mark.room_code(), mark.match(),
                       game->name);
  }
  return fmt::format("{},{:%Y-%m-%d %H:%M},{},{},{},{},{},{},{},{},{},{},{}",
                     TextCell(mark.player().name()), local, mark.room_code(), mark.match(),
                     mark.round(), game == nullptr ? "" : game->name, ValueCell(mark.puzzle()),
                     ValueCell(mark.answer()),
                     mark.has_distance() ? std::to_string(mark.distance()) : "",
                     mark.has_attempts() ? std::to_string(mark.attempts()) : "",
                     mark.has_time_ms() ? fmt::format("{:.1f}", mark.time_ms() / 1e3) : "",
                     mark.hints(), mark.points());
}

}  // namespace

v1::Match UnfinishedMatch(const room::State& state) {
  v1::Match match;
  match.set_room_id(state.id);
  match.set_room_code(state.code);
  match.set_group(state.origin.group);
  match.set_ended_revision(state.revision);
  match.set_unix_time_ms(state.unix_time.count());
  match.set_in_play(true);
  v1::MatchResult& result = *match.mutable_result() =
      room::MatchEnding(state, /*early=*/true).event().match_ended();
  room::LeaveOutRemoved(state.order.names, result);
  result.clear_winners();
  result.clear_ended_early();
  return match;
}

std::string MarksAsCsv(std::span<const v1::Mark> marks, bool with_header,
                       const std::string& group_name) {
  std::string csv;
  if (with_header) {
    csv = fmt::format(
        "{}name,date,room,match,round,game,puzzle,answer,distance,attempts,seconds,hints,"
        "points{}\r\n",
        kByteOrderMark, group_name.empty() ? "" : ",class,set");
  }
  for (const v1::Mark& mark : marks) {
    csv += Row(mark);
    if (!group_name.empty())
      csv +=
          ',' + TextCell(group_name) + ',' + (mark.title().empty() ? "" : TextCell(mark.title()));
    csv += "\r\n";
  }
  return csv;
}

}  // namespace parlour
