// A class whose teacher has given it homework.
#pragma once

#include "tests/unit/server/store/school.h"

namespace parlour::test {

class Homework : public School {
 public:
  static constexpr std::int64_t kDayMs = 86'400'000;
  // "4 * 5 + 6" and "3 + 4" solve them.
  static constexpr const char* kTwoSums =
      "countdown { puzzles { tiles: [4, 5, 6] target: 26 } puzzles { tiles: [3, 4, 9] target: 7 } "
      "}";

  using School::School;

  // Each of these two returns the field that names it in a request.
  std::string MakeSet(const std::string& puzzles = kTwoSums, const std::string& maker = "Teacher") {
    const auto made =
        Ask(&TeachingService::CreateSet, As(maker), "config { title: 'Week 1' " + puzzles + "}");
    return made ? "puzzle_set: '" + made->puzzle_set().id() + "' " : ReasonOf(made);
  }

  std::string Assign(const std::string& options) {
    const auto made =
        Ask(&TeachingService::CreateAssignment, As("Teacher"), group + DueIn(1) + options);
    if (!made) return ReasonOf(made);
    return assignment = "assignment: '" + made->assignment().id() + "' ";
  }

  std::string DueIn(int days) const {
    return fmt::format("due_unix_time_ms: {} ", clock.UnixTime().count() + (days * kDayMs));
  }

  std::string Update(const std::string& change) {
    return ReasonOf(Ask(&TeachingService::UpdateAssignment, As("Teacher"), assignment + change));
  }

  // Makes the member's room the current one.
  std::string Begin(const std::string& name) {
    const auto started = Ask(&TeachingService::StartAssignment, As(name), assignment);
    if (!started) return ReasonOf(started);
    room = started->room();
    room = Join(name)->room().id();
    return "OK";
  }

  // Answers the member's next puzzle, and gives up if that did not end it.
  bool Answer(const std::string& name, const std::string& working) {
    if (Begin(name) != "OK" || !Move(name, "countdown { answer: '" + working + "' }")) return false;
    return View(name).phase() != v1::ROOM_PHASE_ROUND || Move(name, "countdown { pass_turn {} }");
  }

  v1::GetAssignmentResponse Results(const std::string& name = "Teacher",
                                    const std::string& more = "") {
    return *Ask(&TeachingService::GetAssignment, As(name), assignment + more);
  }

  // Such as "Ada 1=10 2=7late; Bob; ".
  std::string Grid(const std::string& viewer = "Teacher") {
    std::string grid;
    const v1::GetAssignmentResponse results = Results(viewer);
    for (const auto& row : results.rows()) {
      std::set<std::string> cells;
      for (const v1::Mark& mark : row.marks())
        cells.insert(
            fmt::format(" {}={}{}", mark.round(), mark.points(), mark.late() ? "late" : ""));
      grid += fmt::format("{}{}; ", row.player().name(), fmt::join(cells, ""));
    }
    return grid;
  }

  std::string assignment;
};

}  // namespace parlour::test
