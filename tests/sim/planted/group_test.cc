// Seeded terms of a class over the real database: lessons, drops, strikes, deletion and erasure,
// with crashes between them, compared with a plain model.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/service/admin/forgetting.h"
#include "tests/unit/server/store/school.h"

namespace parlour::test {
namespace {

class CrashingTerm : public School {
 public:
  explicit CrashingTerm(int seed)
      : School(R"(Pupil Ash\nPupil Birch\nPupil Cedar\nPupil Elm)"), dice_(seed) {
    for (const auto& [name, slip] : codes) pupils_[name] = {};
    EXPECT_TRUE(OpenLesson({}));
  }

  void Step() {
    const std::string name = std::next(pupils_.begin(), dice_.Between(0, 3))->first;
    const int action = dice_.Between(0, 19);
    if (action < 7) {
      Attend(name);
    } else if (action < 11) {
      PlayPuzzle(name);
    } else if (action < 15) {
      DropOrRestore(name);
    } else if (action < 17) {
      StrikeOrRestore();
    } else if (action == 17) {
      DeleteAndRestore();
    } else if (action == 18) {
      Forget(name);
    }
    if (dice_.Below(4) == 0) Crash();
    if (dice_.Below(6) == 0) {
      EXPECT_TRUE(FinishForgetting(service->context()));
    }
    Compare();
  }

  // Returns how many were forgotten.
  int CheckErased() {
    EXPECT_TRUE(FinishForgetting(service->context()));
    Close();
    int forgotten = 0;
    for (const auto& [name, pupil] : pupils_) {
      forgotten += pupil.forgotten ? 1 : 0;
      EXPECT_EQ(Contents(database()).find(name) == std::string::npos, pupil.forgotten) << name;
    }
    return forgotten;
  }

  int lessons() const { return static_cast<int>(lessons_.size()); }

 private:
  struct Pupil {
    bool dropped = false;
    bool forgotten = false;
    bool seated = false;

    bool belongs() const { return !dropped && !forgotten; }
  };

  struct Lesson {
    std::string strike;
    std::string winner;
    bool struck = false;
  };

  void Crash() {
    Reopen(std::chrono::seconds(dice_.Between(0, 20)));
    Wait(0);
  }

  void Attend(const std::string& name) {
    Pupil& pupil = pupils_[name];
    pupil.seated = Join(name) && Say(name, "I am " + name);
    EXPECT_EQ(pupil.seated, pupil.belongs()) << name;
  }

  void PlayPuzzle(const std::string& winner) {
    if (!pupils_[winner].seated) return;
    ASSERT_TRUE(PlayWonBy(winner));
    lessons_.push_back(
        {fmt::format("room_id: '{}' match: {}", room, View("Teacher").match()), winner});
  }

  void DropOrRestore(const std::string& name) {
    Pupil& pupil = pupils_[name];
    if (!pupil.forgotten && !pupil.dropped && dice_.Below(2) == 0) {
      // The server stops once the drop is stored, and before the rooms have heard of it.
      EXPECT_TRUE(stores.groups->SetDropped(IdOf(name), clock.UnixTime()));
      Crash();
    } else {
      const auto changed =
          Change(fmt::format("{}: '{}'", pupil.dropped ? "restore" : "drop", name));
      EXPECT_EQ(bool{changed}, !pupil.forgotten) << name;
    }
    pupil = {.dropped = !pupil.dropped, .forgotten = pupil.forgotten};
  }

  void StrikeOrRestore() {
    if (lessons_.empty()) return;
    Lesson& lesson = lessons_[dice_.Below(lessons_.size())];
    const auto changed =
        Change(fmt::format("strike {{ {} undo: {} }}", lesson.strike, lesson.struck));
    EXPECT_TRUE(changed || pupils_[lesson.winner].forgotten);
    lesson.struck = !lesson.struck;
  }

  void DeleteAndRestore() {
    ASSERT_TRUE(Ask(&GroupService::DeleteGroup, As("Teacher"), group));
    Crash();
    for (auto& [name, pupil] : pupils_) {
      pupil.seated = false;
      EXPECT_FALSE(Redeem(codes[name]));
    }
    ASSERT_TRUE(Change("restore_group: true") && OpenLesson({}));
  }

  void Forget(const std::string& name) {
    Pupil& pupil = pupils_[name];
    if (pupil.forgotten) return;
    EXPECT_TRUE(Ask(&AccountService::ForgetPlayer, As(name))->awaits_organiser());
    if (pupil.dropped) return;
    EXPECT_TRUE(Change("grant_forget: '" + name + "'"));
    pupil = {.forgotten = true};
  }

  void Compare() {
    const v1::Room view = View("Teacher");
    EXPECT_EQ(view.host().name(), "Teacher");
    std::map<std::string, int> expected;
    for (const auto& [name, pupil] : pupils_) {
      const auto is_own = [&id = IdOf(name)](const v1::Seat& seat) {
        return seat.player().id() == id;
      };
      EXPECT_EQ(std::ranges::any_of(view.seats(), is_own), pupil.seated) << name;
      EXPECT_EQ(bool{Ask(&RoomService::ListEvents, As(name), ThisRoom())}, pupil.belongs()) << name;
      if (pupil.belongs()) expected[name] = 0;
    }
    for (const Lesson& lesson : lessons_) {
      if (!lesson.struck && expected.contains(lesson.winner)) expected[lesson.winner] += 10;
    }
    std::map<std::string, int> table;
    const auto found = Ask(&GroupService::GetGroup, As("Teacher"), group);
    for (const v1::GroupMember& member : found->group().members())
      table[member.player().name()] = member.points();
    EXPECT_EQ(table, expected);
    EXPECT_EQ(service->broken_invariants(), 0);
  }

  Random dice_;
  std::map<std::string, Pupil> pupils_;
  std::vector<Lesson> lessons_;
};

TEST(GroupSimulator, SeatsTablesAndErasuresFollowTheList) {
  int lessons = 0;
  int forgotten = 0;
  for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    CrashingTerm term(seed);
    for (int step = 0; step < 50 && !HasFailure(); ++step) term.Step();
    lessons += term.lessons();
    forgotten += term.CheckErased();
  }
  EXPECT_GT(lessons, 20);
  EXPECT_GT(forgotten, 10);
}

}  // namespace
}  // namespace parlour::test
