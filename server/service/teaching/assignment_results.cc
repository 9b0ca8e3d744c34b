// The calls that read assignments, and how members have done in them.
#include <algorithm>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/config.h"
#include "server/room/marks.h"
#include "server/service/groups/group_service.h"
#include "server/service/groups/table_shown.h"
#include "server/service/paging.h"
#include "server/service/results/mark_grid.h"
#include "server/service/teaching/contest.h"
#include "server/service/teaching/teaching_service.h"

namespace parlour {
namespace {

using Results = v1::GetAssignmentResponse;
using Finished = std::map<std::string, int>;

Finished CountByPlayer(std::span<const v1::Mark> marks) {
  Finished finished;
  for (const v1::Mark& mark : marks) ++finished[mark.player().id()];
  return finished;
}

// `member` is empty for an organiser.
v1::Assignment ShownTo(const std::string& member, v1::Assignment assignment,
                       const room::Roster& roster, Finished finished) {
  *assignment.mutable_config() = room::ShownConfig(assignment.config());
  if (!member.empty()) {
    assignment.set_due_unix_time_ms(DueTimeOf(assignment, member));
    assignment.clear_members();
    assignment.clear_extensions();
    assignment.set_expected(assignment.puzzles());
    assignment.set_finished(finished[member]);
    return assignment;
  }
  for (const auto& [id, listed] : roster.members) {
    if (listed.dropped || !IsFor(assignment, id)) continue;
    assignment.set_expected(assignment.expected() + 1);
    if (finished[id] == assignment.puzzles()) assignment.set_finished(assignment.finished() + 1);
  }
  return assignment;
}

// One row for each member whom it is for, or only for `only` if that is not empty.
void AddRows(const v1::Assignment& assignment, const room::Roster& roster, const std::string& only,
             std::span<const v1::Mark> marks, Results& results) {
  std::multimap<std::string, std::string> by_name;
  for (const auto& [id, member] : roster.members) {
    if (!member.dropped && IsFor(assignment, id) && (only.empty() || only == id))
      by_name.emplace(Folded(member.whole_name), id);
  }
  std::map<std::string, Results::Row*> rows;
  for (const auto& [name, id] : by_name) {
    Results::Row& row = *(rows[id] = results.add_rows());
    row.mutable_player()->set_id(id);
    row.mutable_player()->set_name(roster.members.at(id).whole_name);
    row.set_due_unix_time_ms(DueTimeOf(assignment, id));
  }
  for (const v1::Mark& mark : marks) {
    const auto found = rows.find(mark.player().id());
    if (found == rows.end()) continue;
    Results::Row& row = *found->second;
    v1::Mark& added = *row.add_marks() = mark;
    added.set_late(mark.unix_time_ms() > row.due_unix_time_ms());
    row.set_late(row.late() || added.late());
  }
}

Result<v1::RoundResult> AnswersTo(const v1::RoomConfig& config, int number,
                                  const Results& results) {
  if (number < 1 || number > room::CountPuzzles(config))
    return Refuse(reason::kBadRequest, "The assignment has no puzzle {puzzle}.",
                  "puzzle"_a = number);
  std::vector<v1::Mark> marks;
  for (const Results::Row& row : results.rows()) {
    const auto mark = std::ranges::find(row.marks(), number, &v1::Mark::round);
    if (mark != row.marks().end()) *marks.emplace_back(*mark).mutable_player() = row.player();
  }
  return FindGame(config.game_case())->sets.reveal(config, number - 1, marks);
}

// Keeps a large class's rows small. `puzzles` and the row already say the rest.
void KeepOnlyOutcomes(Results& results) {
  for (Results::Row& row : *results.mutable_rows()) {
    for (v1::Mark& mark : *row.mutable_marks()) {
      FindGame(mark.game())->word_mark(mark);
      mark.clear_player();
      mark.clear_kind();
      mark.clear_title();
      mark.clear_assignment();
      if (results.rows_size() == 1) continue;
      mark.clear_puzzle();
      mark.clear_detail();
    }
  }
}

void AddSolutions(const v1::Assignment& assignment, const std::string& member, Time now,
                  Results& results) {
  if (!member.empty() && assignment.solutions_after_due() &&
      now < Time(DueTimeOf(assignment, member)))
    return;
  for (v1::SetPuzzle& puzzle : ShowPuzzles(assignment.config())) {
    if (member.empty() ||
        std::ranges::count(results.rows(0).marks(), puzzle.number(), &v1::Mark::round) > 0)
      *results.add_puzzles() = std::move(puzzle);
  }
}

void KeepContestRowsShownTo(const std::string& member, v1::TableShown shown, Results& results) {
  std::vector<int> ranks;
  for (const Results::Row& row : results.rows()) ranks.push_back(row.rank());
  const int count = CountRowsShown(shown, ranks);
  auto& rows = *results.mutable_rows();
  for (int at = rows.size() - 1; at >= 0; --at) {
    if (rows[at].player().id() == member) {
      if (at >= count) rows[at].clear_rank();
    } else if (at >= count) {
      rows.DeleteSubrange(at, 1);
    } else {
      rows[at].clear_due_unix_time_ms();
      rows[at].clear_late();
    }
  }
}

std::string HomeworkAsCsv(const Results& results, const std::string& group_name) {
  const v1::Assignment& assignment = results.assignment();
  MarkGrid grid;
  for (int number = 1; number <= assignment.puzzles(); ++number)
    grid.columns.push_back(fmt::format("{} {}", assignment.config().title(), number));
  for (const Results::Row& row : results.rows()) {
    MarkGrid::Row& line = grid.rows.emplace_back(row.player().name());
    for (const v1::Mark& mark : row.marks()) line.points[mark.round() - 1] = mark.points();
    if (row.marks_size() < assignment.puzzles()) line.note = "unfinished";
    if (row.late()) line.note = line.note.empty() ? "late" : "late and unfinished";
  }
  return GridAsCsv(grid, group_name);
}

}  // namespace

Result<v1::Assignment> TeachingService::ForOrganiser(const v1::Assignment& assignment) const {
  const auto marks = store().MarksOf(assignment.id(), "");
  PARLOUR_TRY(marks);
  return ShownTo("", assignment, *context_.rooms.rosters.Of(assignment.group()),
                 CountByPlayer(*marks));
}

Result<v1::ListAssignmentsResponse> TeachingService::ListAssignments(
    const Caller& caller, const v1::ListAssignmentsRequest& request) {
  const auto range = ReadMatchRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const std::string member = visibility.Runs(request.group()) ? "" : caller.player().id();
  const auto page = store().Assignments(request.group(), member, *range);
  PARLOUR_TRY(page);
  const auto roster = context_.rooms.rosters.Of(request.group());
  v1::ListAssignmentsResponse response;
  for (const auto& [assignment, finished] : page->entries)
    *response.add_assignments() = ShownTo(member, assignment, *roster, finished);
  if (page->next_before != 0) response.set_next_page_token(std::to_string(page->next_before));
  return response;
}

Result<Results> TeachingService::GetAssignment(const Caller& caller,
                                               const v1::GetAssignmentRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto assignment = request.discuss() == 0 ? FindAssignment(caller, request.assignment())
                                                 : FindToChange(caller, request.assignment());
  PARLOUR_TRY(assignment);
  const auto roster = context_.rooms.rosters.Of(assignment->group());
  const std::string& player = caller.player().id();
  const std::string member = roster->RoleOf(player) == v1::GROUP_ROLE_ORGANISER ? "" : player;
  const std::string only = IsContest(*assignment) ? "" : member;
  const auto marks = store().MarksOf(assignment->id(), only);
  PARLOUR_TRY(marks);
  Results results;
  *results.mutable_assignment() = ShownTo(member, *assignment, *roster, CountByPlayer(*marks));
  AddRows(*assignment, *roster, only, *marks, results);
  if (IsContest(*assignment)) {
    RankContest(results);
    const auto shown = context_.stores.groups->TableShownIn(assignment->group());
    PARLOUR_TRY(shown);
    if (!member.empty()) KeepContestRowsShownTo(member, *shown, results);
    if (request.csv()) results.set_csv(ContestAsCsv(results, roster->name));
    return results;
  }
  if (request.discuss() != 0) {
    const auto answers = AnswersTo(assignment->config(), request.discuss(), results);
    PARLOUR_TRY(answers);
    *results.mutable_answers() = *answers;
  }
  if (!results.rows().empty() || member.empty())
    AddSolutions(*assignment, member, context_.rooms.clock.UnixTime(), results);
  KeepOnlyOutcomes(results);
  if (request.csv()) results.set_csv(HomeworkAsCsv(results, roster->name));
  return results;
}

}  // namespace parlour
