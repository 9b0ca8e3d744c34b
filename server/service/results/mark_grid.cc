#include "server/service/results/mark_grid.h"

#include "common/lists/csv.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/service/calendar.h"

namespace parlour {
namespace {

struct Column {
  std::string key;
  std::string heading;
};

// A room's code may be used again, but hardly on the same day.
Column ColumnOf(const v1::Mark& mark, bool by_round) {
  const std::string name =
      mark.title().empty() ? std::string(FindGame(mark.game())->name) : mark.title();
  if (by_round) return {std::to_string(mark.round()), fmt::format("{} {}", name, mark.round())};
  const std::string date = LocalDate(Time(mark.unix_time_ms()));
  if (!mark.assignment().empty())
    return {mark.assignment(), fmt::format("{} {} (homework)", date, name)};
  const std::string heading =
      fmt::format("{} {} ({} {})", date, name, mark.room_code(), mark.match());
  return {heading, heading};
}

}  // namespace

MarkGrid GridOf(std::span<const v1::Mark> marks, bool by_round) {
  MarkGrid grid;
  std::map<std::string, std::size_t> columns;
  std::map<std::pair<std::string, std::string>, MarkGrid::Row> rows;
  for (const v1::Mark& mark : marks) {
    const v1::Player& player = mark.player();
    MarkGrid::Row& row =
        rows.try_emplace({Folded(player.name()), player.id()}, player.name()).first->second;
    if (mark.absent()) {
      row.note = "absent";
      continue;
    }
    Column column = ColumnOf(mark, by_round);
    const auto [place, is_new] = columns.try_emplace(column.key, grid.columns.size());
    if (is_new) grid.columns.push_back(std::move(column.heading));
    row.points[place->second] += mark.points();
  }
  for (auto& [order, row] : rows) grid.rows.push_back(std::move(row));
  return grid;
}

// What was not played is left empty, because a 0 would count towards an average.
std::string GridAsCsv(const MarkGrid& grid, const std::string& group_name) {
  std::string csv = fmt::format("{}name,class", kByteOrderMark);
  for (const std::string& heading : grid.columns) csv += ',' + TextCell(heading);
  csv += ",total,note\r\n";
  for (const MarkGrid::Row& row : grid.rows) {
    csv += TextCell(row.name) + ',' + (group_name.empty() ? "" : TextCell(group_name));
    int total = 0;
    for (std::size_t column = 0; column < grid.columns.size(); ++column) {
      csv += ',';
      const auto points = row.points.find(column);
      if (points == row.points.end()) continue;
      csv += std::to_string(points->second);
      total += points->second;
    }
    csv += fmt::format(",{},{}\r\n", row.points.empty() ? "" : std::to_string(total), row.note);
  }
  return csv;
}

}  // namespace parlour
