#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class OwnerAlerts : public testing::Test, public TestServer {
 protected:
  OwnerAlerts() {
    policy = {.phone_prefixes = {"+447"}, .push = true};
    Restart();
    Play("lock { attempt_limit: 1 }", {"Bob"});
  }

  std::string Ask(const std::string& destination) {
    const auto set = Call(&RoomService::SetAlerts, As("Ada"),
                          Parse<v1::SetAlertsRequest>("destination {" + destination + "}"));
    return set ? Text(set->destination()) : ReasonOf(set);
  }

  // Bob runs out of attempts, is allowed more, and opens the lock.
  std::vector<std::string> AlertsOfARound() {
    EXPECT_TRUE(Move("Ada", "lock { choose { digits: [1,2,3,4] } }"));
    EXPECT_TRUE(Move("Bob", "lock { attempt { digits: [0,0,0,0] } }"));
    EXPECT_TRUE(Move("Ada", "lock { allow {} }"));
    EXPECT_TRUE(Move("Bob", "lock { attempt { digits: [1,2,3,4] } }"));
    std::vector<std::string> alerts;
    const Records records = *journal.Read(room, 0, 100);
    for (const Record& record : records) {
      if (record.hidden().has_alert()) alerts.push_back(record.hidden().alert().text());
    }
    return alerts;
  }
};

TEST_F(OwnerAlerts, AreStoredWithTheMoveAndSayHowToAllowMore) {
  Ask("topic: 'adas-lock'");
  EXPECT_THAT(AlertsOfARound(),
              testing::ElementsAre(
                  fmt::format("Parlour room {0}: Bob ran out of attempts at your lock after 1 "
                              "attempt. To allow more, run: parlour allow {0}",
                              code),
                  fmt::format("Parlour room {}: Bob opened your lock after 2 attempts.", code)));
  for (const auto& event : Events("Bob"))
    EXPECT_THAT(Text(event), testing::Not(testing::HasSubstr("adas-lock")));
}

TEST_F(OwnerAlerts, ReachAHostWithoutASeatForTheHousesLock) {
  ASSERT_TRUE(Create("Ada", "spectate: true config { lock { attempt_limit: 1 symbols: 100 } }"));
  EXPECT_EQ(Ask("topic: 'class'"), "topic: \"class\"");
  ASSERT_TRUE(Call(&RoomService::JoinRoom, As("Bob"), v1::JoinRoomRequest()));
  ASSERT_TRUE(Call(&RoomService::StartMatch, As("Ada"), v1::StartMatchRequest()));
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [0,0,0,0] } }"));
  EXPECT_EQ(journal.Read(room, 0, 100)->back().hidden().alert().destination().topic(), "class");
}

TEST_F(OwnerAlerts, CanBeSwitchedOff) {
  Ask("topic: 'adas-lock'");
  Ask("");
  EXPECT_THAT(AlertsOfARound(), testing::IsEmpty());
}

TEST_F(OwnerAlerts, TakeNumbersAsPeopleTypeThemButNeverAUrl) {
  for (const std::string typed : {"+447700900123", "+44 (0)7700 900-123", "0044 7700 900123"}) {
    EXPECT_EQ(Ask("phone: '" + typed + "'"), "phone: \"+447700900123\"");
  }
  for (const char* bad :
       {"phone: '07700 900123'", "phone: '+1 202 555 0100'", "phone: '+447700900123&To=1'",
        "topic: 'http://localhost/x'", "topic: '../v1'", "topic: ''"}) {
    EXPECT_EQ(Ask(bad), "BAD_DESTINATION") << bad;
  }
}

TEST_F(OwnerAlerts, AreOffUntilTheOperatorSetsThemUp) {
  policy = {};
  Restart();
  EXPECT_EQ(Ask("phone: '+447700900123'"), "ALERTS_OFF");
  EXPECT_EQ(Ask("topic: 'a'"), "ALERTS_OFF");
}

}  // namespace
}  // namespace parlour::test
