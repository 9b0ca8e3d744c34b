// A school's database, filled with years of lessons, homework, tournaments and training.
#pragma once

#include <list>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {

// Each class plays one lesson, one homework and one tournament through the real service. Later
// weeks store copies of those under new ids, since playing ten years would take hours.
class SchoolYears : public DurableServer {
 public:
  static constexpr int kWeeksInATerm = 12;
  static constexpr int kWeeksInAYear = 3 * kWeeksInATerm;
  static constexpr auto kWeek = std::chrono::days(7);

  // The ids are those of the latest copies.
  struct Class {
    std::string teacher;
    std::vector<std::string> pupils;
    std::string group;
    std::string set;
    std::string lesson;
    std::string assignment;
    std::string tournament;
    std::map<std::string, Records> rooms;  // As they were played, by id.
  };

  explicit SchoolYears(int class_count);

  // Every class has a lesson of 5 puzzles a week, homework of 2 a fortnight, and a knockout of 8 a
  // term. The first pupil also trains on 10 puzzles a week, and misses them all.
  void AddWeeks(int count);

  static constexpr const char* kTraining =
      "config { countdown { difficulty: COUNTDOWN_DIFFICULTY_HARD } }";

  std::list<Class> classes;

 private:
  void Enrol(Class& made, int number);
  void PlayLesson(Class& one);
  void PlayHomework(Class& one);
  void PlayTournament(Class& one);
  void Train(const std::string& pupil);
  void CopyWeek(Class& one);
  void CopyRoom(const Class& one, Records records, const std::string& id);

  int weeks_ = 0;
  std::atomic<int> appending_ = 0;
};

}  // namespace parlour::test
