// Two servers get the same moves at the same times. On one, players keep losing their connections
// for longer than the grace period. Every round must end in the same way on both.
#include <gtest/gtest.h>

#include "tests/support/service/random_play.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

constexpr std::array kTwinNames{"Ada", "Bob", "Cy"};

class TwinRooms {
 public:
  TwinRooms(const std::string& config, int seed) : dice_(seed) {
    for (TestServer* server : {&steady_, &sleepy_})
      server->Play("rounds: 3 wait_for_host: true " + config, {"Bob", "Cy"});
    for (const char* name : kTwinNames) EXPECT_TRUE(steady_.Watch(name));
  }

  // Returns how many times a player came back from being away.
  int PlayMatch() {
    for (int step = 0; step < 300 && !testing::Test::HasFailure(); ++step) {
      const v1::Room view = steady_.View("Ada");
      if (view.phase() == v1::ROOM_PHASE_MATCH_OVER) break;
      view.phase() == v1::ROOM_PHASE_ROUND ? WaitAndMove() : NextRound();
    }
    EXPECT_EQ(Results(sleepy_), Results(steady_));
    return static_cast<int>(
        std::ranges::count_if(sleepy_.Events("Ada"), [](const v1::Event& event) {
          return event.presence_changed().presence() == v1::PRESENCE_AWAY;
        }));
  }

 private:
  static constexpr Limits kShortGrace{.calls_per_second = 1'000'000, .grace_seconds = 2};

  static std::string Results(TestServer& server) {
    std::string results;
    for (const v1::Event& event : server.Events("Ada")) {
      if (event.has_round_ended()) results += Text(event.round_ended()) + "\n";
    }
    return results;
  }

  void WaitAndMove() {
    // Somebody stays, because a room that everybody has left waits for them all.
    Viewer& awake = **sleepy_.Watch(dice_.Pick(kTwinNames));
    const int seconds = dice_.Between(0, 6);
    for (TestServer* server : {&steady_, &sleepy_}) server->Wait(seconds);
    awake.subscription.reset();
    const std::string name = dice_.Pick(kTwinNames);
    const std::string move = Text(RandomMove(steady_.View(name), dice_));
    // The reasons for a refusal may differ, because another player stands in for an absent host.
    const auto sleepy = sleepy_.Move(name, move);
    const auto steady = steady_.Move(name, move);
    EXPECT_EQ(bool{sleepy}, bool{steady}) << move << ReasonOf(sleepy) << " " << ReasonOf(steady);
  }

  // A round does not wait for somebody who is away when it begins, so all come back for that.
  void NextRound() {
    for (const char* name : kTwinNames) EXPECT_TRUE(sleepy_.Join(name));
    EXPECT_TRUE(steady_.EndRound("Ada") && sleepy_.EndRound("Ada"));
  }

  Random dice_;
  TestServer steady_{kShortGrace};
  TestServer sleepy_{kShortGrace};
};

TEST(AbsenceSimulator, AbsenceWithinARoundNeverChangesItsResult) {
  int absences = 0;
  for (const std::string& config : SmallConfigs()) {
    for (int seed = 0; seed < 4; ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", config, seed));
      absences += TwinRooms(config, seed).PlayMatch();
    }
  }
  EXPECT_GT(absences, 500);
}

}  // namespace
}  // namespace parlour::test
