// Seeded weeks of homework over the real database, with crashes, compared with a plain model.
#include <gtest/gtest.h>

#include <array>

#include "tests/unit/server/store/homework.h"

namespace parlour::test {
namespace {

class CrashingWeek : public Homework {
 public:
  explicit CrashingWeek(int seed) : dice_(seed) {
    Assign(MakeSet());
    for (const char* name : {"Ada", "Bob", "Cy"}) pupils_[name] = {};
    due_ = clock.UnixTime() + std::chrono::days(1);
  }

  void Step() {
    auto& [name, pupil] = *std::next(pupils_.begin(), dice_.Between(0, 2));
    const int action = dice_.Between(0, 19);
    if (action < 11) {
      Play(name, pupil);
    } else if (action < 13) {
      SetClosed(!closed_);
    } else if (action < 16) {
      GiveAnotherGo(name, pupil);
    } else if (action == 16) {
      ASSERT_EQ(Update(DueIn(1)), "OK");
      due_ = clock.UnixTime() + std::chrono::days(1);
    } else if (action == 17) {
      DropAndRestore(name, pupil);
    }
    if (dice_.Below(3) == 0) Reopen(std::chrono::hours(dice_.Between(0, 20)));
    Wait(0);
    EXPECT_EQ(Grid(), Expected());
    EXPECT_EQ(service->broken_invariants(), 0);
  }

  int marks() const { return marks_; }

 private:
  struct Work {
    int points;
    Time last_moved;
  };

  struct Pupil {
    std::map<int, Work> finished;
    int in_play = 0;    // The number of the puzzle whose room is open.
    int points = 0;     // What their answer there would score.
    Time last_moved{};  // When they began it or last answered. A later hand-in is not late work.
  };

  void HandIn(Pupil& pupil) {
    if (pupil.in_play == 0) return;
    pupil.finished[std::exchange(pupil.in_play, 0)] = {std::exchange(pupil.points, 0),
                                                       pupil.last_moved};
    ++marks_;
  }

  void Play(const std::string& name, Pupil& pupil) {
    constexpr std::array kExact{"4 * 5 + 6", "3 + 4"};
    constexpr std::array kNear{"4 * 6", "9 - 3"};
    const bool done = pupil.finished.size() == kExact.size();
    const char* unless_closed = done ? "ALREADY_DONE" : "OK";
    ASSERT_EQ(Begin(name), closed_ ? "ASSIGNMENT_CLOSED" : unless_closed);
    if (closed_ || done) return;
    if (pupil.in_play == 0) {
      pupil.in_play = pupil.finished.contains(1) ? 2 : 1;
      pupil.last_moved = clock.UnixTime();
    }
    const int move = dice_.Between(0, 3);
    if (move == 0) return;
    if (move == 1) {
      ASSERT_TRUE(Leave(name));
    } else {
      const char* working = (move == 2 ? kExact : kNear).at(pupil.in_play - 1);
      ASSERT_TRUE(Move(name, fmt::format("countdown {{ answer: '{}' }}", working)));
      pupil.points = move == 2 ? 10 : 7;
      pupil.last_moved = clock.UnixTime();
    }
    if (move < 3) HandIn(pupil);
  }

  void SetClosed(bool closed) {
    ASSERT_EQ(Update(fmt::format("closed: {}", closed)), "OK");
    closed_ = closed;
    for (auto& [name, pupil] : pupils_) HandIn(pupil);
  }

  void GiveAnotherGo(const std::string& name, Pupil& pupil) {
    ASSERT_EQ(Update("another_go: true member: '" + IdOf(name) + "'"), "OK");
    closed_ = false;
    std::erase_if(pupil.finished, [](const auto& work) { return work.second.points < 10; });
  }

  void DropAndRestore(const std::string& name, Pupil& pupil) {
    ASSERT_TRUE(Change("drop: '" + name + "'"));
    EXPECT_EQ(Begin(name), "ASSIGNMENT_NOT_FOUND");
    HandIn(pupil);
    ASSERT_TRUE(Change("restore: '" + name + "'"));
  }

  std::string Expected() const {
    std::string grid;
    for (const auto& [name, pupil] : pupils_) {
      grid += name;
      for (const auto& [number, work] : pupil.finished)
        grid += fmt::format(" {}={}{}", number, work.points, work.last_moved > due_ ? "late" : "");
      grid += "; ";
    }
    return grid;
  }

  Random dice_;
  std::map<std::string, Pupil> pupils_;
  Time due_{};
  bool closed_ = false;
  int marks_ = 0;
};

TEST(AssignmentSimulator, EachPuzzleHasOneMarkAndLateWorkIsLate) {
  int marks = 0;
  for (int seed = 0; seed < 15 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    CrashingWeek week(seed);
    for (int step = 0; step < 50 && !HasFailure(); ++step) week.Step();
    marks += week.marks();
  }
  EXPECT_GT(marks, 80);
}

}  // namespace
}  // namespace parlour::test
