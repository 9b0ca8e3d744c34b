// Nobody can escape a loss, or cause one, by the host's controls or by leaving.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

class FairRatings : public testing::Test, public DurableServer {
 protected:
  static constexpr const char* kAdaLost = "Ada 1338, Bob 1662";

  // Ada comes first, and so is the host.
  void Meet(const std::string& config, const std::vector<std::string>& names = {"Ada", "Bob"}) {
    const auto request = Parse<v1::QuickMatchRequest>("config { " + config + " }");
    for (const std::string& name : names)
      room = Call(&RoomService::QuickMatch, As(name), request)->room().id();
    Wait(5);
    ASSERT_EQ(View("Ada").phase(), v1::ROOM_PHASE_ROUND);
  }

  void PlayLockRound(const std::string& setter, const std::vector<std::string>& crackers) {
    ASSERT_TRUE(Move(setter, "lock { choose { digits: 7 } }"));
    for (const std::string& name : crackers)
      ASSERT_TRUE(Move(name, "lock { attempt { digits: 7 } }"));
    Wait(5);
  }

  std::string ByName(const std::string& game = "GAME_LOCK") {
    std::set<std::string> rows;
    const auto page = *CallRead(*service, &ResultsService::ListRatings, {},
                                Parse<v1::ListRatingsRequest>("game: " + game));
    for (const v1::Rating& row : page.ratings())
      rows.insert(fmt::format("{} {:.0f}", row.player().name(), row.rating()));
    return fmt::format("{}", fmt::join(rows, ", "));
  }
};

TEST_F(FairRatings, EndingAQuickMatchForfeitsItEvenWhenAhead) {
  Meet("rounds: 4 lock { digits: 1 }");
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  ASSERT_TRUE(Move("Bob", "lock { give_up {} }"));
  Wait(5);
  PlayLockRound("Bob", {"Ada"});
  ASSERT_EQ(Scores(), "Ada 25, Bob 0");
  ASSERT_TRUE(Call(&RoomService::EndMatch, As("Ada"), {}));
  EXPECT_EQ(ByName(), kAdaLost);
  EXPECT_EQ(Events("Bob").back().text(), "Ada ended the match. Ada forfeits. Bob wins.");
}

TEST_F(FairRatings, RemovingTheOpponentFromAQuickMatchForfeitsItAtOnce) {
  Meet("lock {}");
  ASSERT_TRUE(Remove("Ada", "Bob"));
  EXPECT_EQ(ByName(), kAdaLost);
  ASSERT_TRUE(Leave("Ada"));
  EXPECT_EQ(ByName(), kAdaLost);
}

TEST_F(FairRatings, LeavingAQuickMatchForfeitsIt) {
  Meet("lock {}");
  ASSERT_TRUE(Leave("Ada"));
  ASSERT_TRUE(Leave("Bob"));
  EXPECT_EQ(ByName(), kAdaLost);
}

TEST_F(FairRatings, CuttingARoundOfAQuickMatchShortForfeitsTheMatchEvenIfTheRoomThenIdles) {
  Meet("clocks: false lock {}");
  ASSERT_TRUE(EndRound("Ada"));
  Reopen();
  Wait(4'000);
  EXPECT_EQ(ByName(), kAdaLost);
}

TEST_F(FairRatings, AForfeitInAnUnfinishedMatchDoesNotRankTheOthers) {
  Meet("lock { digits: 1 }", {"Ada", "Bob", "Cy"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: 7 } }"));
  ASSERT_TRUE(Call(&RoomService::EndMatch, As("Ada"), {}));
  EXPECT_THAT(ByName(), testing::MatchesRegex("Ada 1338, Bob 1596, Cy 1596"));
}

TEST_F(FairRatings, AQuickMatchIsPausedForAMinuteInAll) {
  Meet("countdown {}");
  ASSERT_TRUE(Call(&RoomService::PauseMatch, As("Ada"), {}));
  Wait(40);
  ASSERT_TRUE(Call(&RoomService::ResumeMatch, As("Ada"), {}));
  ASSERT_TRUE(Call(&RoomService::PauseMatch, As("Ada"), {}));
  Wait(19);
  EXPECT_TRUE(View("Bob").paused());
  Wait(1);
  EXPECT_FALSE(View("Bob").paused());
  EXPECT_FALSE(Call(&RoomService::PauseMatch, As("Ada"), {})->room().paused());
  EXPECT_EQ(View("Bob").time_left_ms(), 60'000);
}

TEST_F(FairRatings, BotsAndLatecomersWaitForTheNextQuickMatch) {
  Meet("lock { digits: 1 }");
  ASSERT_TRUE(Call(&RoomService::AddBots, As("Ada"), {}));
  ASSERT_TRUE(Join("Cy"));
  PlayLockRound("Ada", {"Bob"});
  ASSERT_TRUE(Move("Bob", "lock { choose { digits: 7 } }"));
  EXPECT_EQ(Refused("Cy", "lock { attempt { digits: 7 } }"), "WRONG_ROLE");
  ASSERT_TRUE(Move("Ada", "lock { give_up {} }"));
  EXPECT_EQ(ByName(), kAdaLost);
}

TEST_F(FairRatings, ARemovedPlayerIsLeftOutOfAnOrdinaryMatch) {
  Play("rounds: 1 countdown {}", {"Bob", "Cy"});
  ASSERT_TRUE(Remove("Ada", "Bob"));
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(ByName("GAME_COUNTDOWN"), "Ada 1500, Cy 1500");

  Play("rounds: 1 lock { digits: 1 house: true }", {"Bob"});
  ASSERT_TRUE(Remove("Ada", "Bob"));
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(ByName(), "");
}

TEST_F(FairRatings, AMatchCountsOnlyIfAllWereTheSetterEquallyOften) {
  Play("rounds: 3 lock { digits: 1 }", {"Bob"});
  for (const char* setter : {"Ada", "Bob", "Ada"})
    PlayLockRound(setter, {*setter == 'A' ? "Bob" : "Ada"});
  EXPECT_EQ(View("Ada").match_result().winners(0).name(), "Bob");
  Play("rounds: 1 number { mode: NUMBER_MODE_HIGHER_LOWER }", {"Bob"});
  ASSERT_TRUE(EndRound("Ada"));
  EXPECT_EQ(ByName() + ByName("GAME_NUMBER"), "");

  Play("lock { digits: 1 }", {"Bob"});
  for (const char* setter : {"Ada", "Bob"}) PlayLockRound(setter, {*setter == 'A' ? "Bob" : "Ada"});
  EXPECT_EQ(ByName(), "Ada 1500, Bob 1500");
}

TEST_F(FairRatings, UpsettingTheTurnsByLeavingDoesNotEscapeALoss) {
  Play("lock { digits: 1 }", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: 7 } }"));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: 7 } }"));
  ASSERT_TRUE(Leave("Ada"));
  Wait(5);
  ASSERT_TRUE(Move("Bob", "lock { give_up {} }"));
  EXPECT_EQ(ByName(), kAdaLost);
}

}  // namespace
}  // namespace parlour::test
