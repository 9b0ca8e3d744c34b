// Mark sheets with one line a player, as a gradebook takes them.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "parlour/v1/rating_service.pb.h"

namespace parlour {

struct MarkGrid {
  struct Row {
    explicit Row(std::string player) : name(std::move(player)) {}

    std::string name;
    std::map<std::size_t, int> points;  // By column. A column that they did not play has none.
    std::string note;
  };

  std::vector<std::string> columns;
  std::vector<Row> rows;
};

// It has a column for each round, or else for each match and assignment.
MarkGrid GridOf(std::span<const v1::Mark> marks, bool by_round);

std::string GridAsCsv(const MarkGrid& grid, const std::string& group_name);

}  // namespace parlour
