// The interface to the storage of sets, assignments and players' code.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parlour/v1/teaching_service.pb.h"
#include "server/service/results/results_store.h"

namespace parlour {

struct AssignmentPage {
  struct Entry {
    v1::Assignment assignment;            // Without its puzzles.
    std::map<std::string, int> finished;  // By player, how many puzzles.
  };

  std::vector<Entry> entries;    // The latest made first.
  std::int64_t next_before = 0;  // 0 on the last page.
};

// A config's puzzles are sealed with the server's key. If that is lost, it is read without them.
class TeachingStore {
 public:
  virtual ~TeachingStore() = default;

  virtual Result<std::optional<v1::PuzzleSet>> FindSet(const std::string& id) = 0;
  // Those of the player and of everybody who runs a group with them, without their puzzles.
  virtual Result<std::vector<v1::PuzzleSet>> SetsSharedWith(const std::string& player) = 0;
  virtual Result<bool> SharesSets(const std::string& player, const std::string& owner) = 0;
  // With their puzzles.
  virtual Result<std::vector<v1::PuzzleSet>> SetsOf(const std::string& owner) = 0;
  virtual Result<int> CountSets(const std::string& owner) = 0;
  virtual Result<> SaveSet(const v1::PuzzleSet& set) = 0;
  virtual Result<> DeleteSet(const std::string& id) = 0;

  virtual Result<std::optional<v1::Assignment>> FindAssignment(const std::string& id) = 0;
  // Unless `member` is empty, only those that are for that member.
  virtual Result<AssignmentPage> Assignments(const std::string& group, const std::string& member,
                                             MatchRange range) = 0;
  virtual Result<int> CountAssignments(const std::string& group) = 0;
  virtual Result<> SaveAssignment(const v1::Assignment& assignment) = 0;
  // Saves it, and gives another go: in a contest by erasing every mark, and otherwise by erasing
  // the unsolved ones of the player, or of everybody if `player` is empty.
  virtual Result<> SaveWithAnotherGo(const v1::Assignment& assignment,
                                     const std::string& player) = 0;
  // With its marks.
  virtual Result<> DeleteAssignment(const std::string& id) = 0;
  // Of one player, or of everybody if `player` is empty. They have no names.
  virtual Result<std::vector<v1::Mark>> MarksOf(const std::string& assignment,
                                                const std::string& player) = 0;

  // By name.
  virtual Result<std::vector<v1::Program>> ProgramsOf(const std::string& player) = 0;
  // Empty text deletes it. False if it would be one more than `most`.
  virtual Result<bool> SaveProgram(const std::string& player, const v1::Program& program,
                                   int most) = 0;
};

inline bool IsContest(const v1::Assignment& assignment) { return assignment.has_best_strategy(); }

inline bool IsFor(const v1::Assignment& assignment, const std::string& member) {
  return assignment.members().empty() || std::ranges::count(assignment.members(), member) > 0;
}

}  // namespace parlour
