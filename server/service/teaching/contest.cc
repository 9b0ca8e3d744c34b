#include "server/service/teaching/contest.h"

#include <cmath>
#include <list>
#include <numeric>

#include "common/lists/csv.h"
#include "server/games/catalogue.h"

namespace parlour {
namespace {

v1::MeanAttempts MeanOf(std::span<const int> attempts) {
  constexpr double kStandardErrors = 1.96;  // For 95% confidence.
  v1::MeanAttempts figures;
  figures.set_locks(static_cast<int>(attempts.size()));
  if (attempts.empty()) return figures;
  const double count = figures.locks();
  figures.set_mean(std::reduce(attempts.begin(), attempts.end(), 0.0) / count);
  double squares = 0;
  for (const int one : attempts) squares += std::pow(one - figures.mean(), 2);
  if (count > 1) figures.set_margin(kStandardErrors * std::sqrt(squares / (count - 1) / count));
  return figures;
}

}  // namespace

Result<> DealContest(v1::Assignment& assignment, Random& random) {
  v1::RoomConfig& config = *assignment.mutable_config();
  const auto best =
      FindGame(config.game_case())->sets.deal_contest(config, assignment.puzzles(), random);
  PARLOUR_TRY(best);
  *assignment.mutable_best_strategy() = MeanOf(*best);
  return Ok{};
}

void RankContest(v1::GetAssignmentResponse& results) {
  using Row = v1::GetAssignmentResponse::Row;
  const v1::Assignment& contest = results.assignment();
  const auto counted = FindGame(contest.config().game_case())->sets.attempts_counted;
  std::list<Row> rows(results.rows().begin(), results.rows().end());
  for (Row& row : rows) {
    std::vector<int> attempts;
    for (const v1::Mark& mark : row.marks()) attempts.push_back(counted(contest.config(), mark));
    *row.mutable_attempts() = MeanOf(attempts);
    row.clear_marks();
  }
  const auto order = [](const Row& row) {
    return std::pair(-row.attempts().locks(), row.attempts().mean());
  };
  rows.sort([&](const Row& one, const Row& other) { return order(one) < order(other); });
  results.clear_rows();
  for (Row& row : rows) {
    const int above = results.rows_size();
    const bool ties = above > 0 && order(results.rows(above - 1)) == order(row);
    if (row.attempts().locks() == contest.puzzles())
      row.set_rank(ties ? results.rows(above - 1).rank() : above + 1);
    *results.add_rows() = std::move(row);
  }
}

std::string ContestAsCsv(const v1::GetAssignmentResponse& results, const std::string& group_name) {
  std::string csv = fmt::format("{}name,class,set,rank,locks,mean,margin,note\r\n", kByteOrderMark);
  for (const auto& row : results.rows()) {
    const v1::MeanAttempts& figures = row.attempts();
    csv += fmt::format(
        "{},{},{},{},{},{},{}\r\n", TextCell(row.player().name()), TextCell(group_name),
        TextCell(results.assignment().config().title()),
        row.rank() > 0 ? std::to_string(row.rank()) : "", figures.locks(),
        figures.locks() > 0 ? fmt::format("{:.2f},{:.2f}", figures.mean(), figures.margin()) : ",",
        row.late() ? "late" : "");
  }
  return csv;
}

}  // namespace parlour
