// How a host keeps order: chat, names, letting people in, and removing them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

class Order : public testing::Test, public TestServer {
 protected:
  std::string Manage(const std::string& request, const std::string& by = "Ada") {
    return ReasonOf(Ask(&RoomService::ManagePlayer, As(by), request));
  }

  std::string SetPolicy(const std::string& fields) {
    return ReasonOf(Ask(&RoomService::UpdateRoom, As("Ada"), "policy {" + fields + "}"));
  }

  // Through a view, the history, and a stream from the start.
  bool Sees(const std::string& name, const std::string& text) {
    std::string seen = Text(View(name));
    for (const v1::Event& event : Events(name)) seen += Text(event);
    for (const auto& update : (*Watch(name, "after_revision: 0"))->updates) seen += Text(update);
    return seen.find(text) != std::string::npos;
  }
};

TEST_F(Order, ChatMayBeOffOrOnlyBetweenRoundsButTheHostMaySpeak) {
  Gather("countdown {}", {"Bob"});
  ASSERT_EQ(SetPolicy("chat: CHAT_MODE_BETWEEN_ROUNDS"), "OK");
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "OK");
  EXPECT_EQ(Events("Bob").back().text(), "Bob: hello");
  ASSERT_TRUE(Start("Ada"));
  EXPECT_EQ(ReasonOf(Say("Bob", "it is 42")), "CHAT_CLOSED");
  ASSERT_TRUE(EndRound("Ada"));
  ASSERT_EQ(SetPolicy("chat: CHAT_MODE_OFF"), "OK");
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "CHAT_CLOSED");
  EXPECT_EQ(ReasonOf(Say("Ada", "quiet")), "OK");
  EXPECT_EQ(Events("Bob").back().text(), "[host] Ada: quiet");
  EXPECT_EQ(ReasonOf(Ask(&AccountService::CreatePlayer, {}, "name: '[Host] Ada'")), "BAD_NAME");
}

TEST_F(Order, AMutedPlayerStaysMutedAfterLeavingAndComingBack) {
  Gather("", {"Bob"});
  EXPECT_EQ(Manage("player: 'Ada' muted: true", "Bob"), "NOT_HOST");
  ASSERT_EQ(Manage("player: 'bob' muted: true"), "OK");
  ASSERT_TRUE(Leave("Bob") && Join("Bob"));
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "CHAT_CLOSED");
  ASSERT_EQ(Manage("player: 'bob' muted: false"), "OK");
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "OK");
}

TEST_F(Order, ARenamedOrRemovedPlayersNameIsGoneFromEveryGame) {
  const std::vector<std::pair<std::string, std::string>> games = {
      {"lock { house: true mode: LOCK_MODE_TURNS }", "lock { attempt { digits: [1,2,3,4] } }"},
      {"number { house: true mode: NUMBER_MODE_HIGHER_LOWER max: 1000000 }", "number { guess: 1 }"},
      {"number {}", "number { guess: 1 }"},
      {"countdown {}", "countdown { pass_turn {} }"}};
  for (const auto& [config, move] : games) {
    for (const bool removed : {false, true}) {
      Play(config, {"Rude", "Cy"});
      std::ignore = Move("Ada", move);
      ASSERT_TRUE(Move("Rude", move)) << config;
      ASSERT_TRUE(Say("Rude", "nonsense"));
      ASSERT_EQ(removed ? ReasonOf(Remove("Ada", "Rude")) : Manage("player: 'Rude' name: 'Bob'"),
                "OK");
      EXPECT_FALSE(Sees("Cy", "Rude")) << config;
      if (!removed) {
        ASSERT_TRUE(Say("Rude", "more") && Leave("Rude") && Join("Rude"));
      }
      ASSERT_TRUE(Ask(&RoomService::EndMatch, As("Ada")));
      Restart();
      EXPECT_FALSE(Sees("Cy", "Rude")) << config;
      EXPECT_EQ(Sees("Cy", "nonsense"), !removed) << config;
    }
  }
}

TEST_F(Order, AWatcherWhoIsBehindIsNotSentARemovedPlayersChat) {
  Gather("", {"Rude", "Cy"});
  Viewer& viewer = **Watch("Cy");
  viewer.reading = false;
  ASSERT_TRUE(Say("Ada", "hello") && Say("Rude", "nonsense") && Remove("Ada", "Rude"));
  viewer.reading = true;
  viewer.subscription->Ready();
  ASSERT_EQ(viewer.events().size(), 3);
  EXPECT_EQ(viewer.events()[1].text() + viewer.events()[1].chat().text(), "");
}

TEST_F(Order, ARemovedPlayersDeviceStaysOut) {
  Gather("");
  ASSERT_TRUE(Join("Bob", "device: 'tablet'") && Join("Cy", "device: 'tablet'") &&
              Remove("Ada", "Bob"));
  Restart();
  EXPECT_EQ(ReasonOf(Join("Robert", "device: 'tablet'")), "REMOVED");
  EXPECT_EQ(ReasonOf(Join("Di", "device: 'phone'")), "OK");
  EXPECT_EQ(ReasonOf(Join("Eve")), "OK");
  EXPECT_TRUE(Leave("Cy") && Join("Cy", "device: 'tablet'"));
}

TEST_F(Order, NewcomersWaitUnseenUntilTheHostDecides) {
  Gather("", {"Bob"});
  ASSERT_EQ(SetPolicy("approve_newcomers: true"), "OK");
  for (const char* name : {"Rude", "Cy", "Cy"}) EXPECT_EQ(ReasonOf(Join(name)), "WAITING_FOR_HOST");
  Restart();
  ASSERT_EQ(View("Ada").waiting_size(), 2);
  EXPECT_EQ(View("Ada").waiting(0).name(), "Rude");
  EXPECT_FALSE(Sees("Bob", "Rude"));
  ASSERT_EQ(Manage("player: 'Cy' admit: true"), "OK");
  ASSERT_TRUE(Remove("Ada", "Rude"));
  EXPECT_EQ(ReasonOf(Join("Cy")), "OK");
  EXPECT_EQ(ReasonOf(Join("Rude")), "REMOVED");
  EXPECT_EQ(View("Ada").waiting_size(), 0);
}

TEST_F(Order, NamesThatLookAlikeCannotSitTogether) {
  Gather("", {"Bob"});
  for (const char* name : {"Ada.", "\u0410da", "A d a"})
    EXPECT_EQ(ReasonOf(Join(name)), "NAME_TAKEN") << name;
  EXPECT_EQ(Manage("player: 'Bob' name: 'ada!'"), "NAME_TAKEN");
}

TEST_F(Order, GeneratedNamesReplaceTypedOnesForAllButTheRoomsMaker) {
  ASSERT_TRUE(Create("Ada", "policy { generated_names: true } config { lock { house: true } }"));
  ASSERT_TRUE(Join("Rude") && Start("Ada") && Say("Rude", "hello"));
  ASSERT_TRUE(Move("Rude", "lock { attempt { digits: [1,2,3,4] } }") && EndRound("Ada"));
  EXPECT_THAT(View("Ada").seats(1).player().name(),
              testing::MatchesRegex("[A-Z][a-z]+ [A-Z][a-z]+"));
  EXPECT_FALSE(Sees("Onlooker", "Rude"));
  EXPECT_EQ(View("Ada").real_names(0).name(), "Rude");
}

TEST_F(Order, TheHostOfAQuickMatchMayOnlyMute) {
  for (const char* name : {"Ada", "Bob"})
    room = Ask(&RoomService::QuickMatch, As(name))->room().id();
  EXPECT_EQ(Manage("player: 'Bob' name: 'Fool'"), "NOT_HOST");
  EXPECT_EQ(Manage("player: 'Ada' handicap { seconds: 60 }"), "NOT_HOST");
  EXPECT_EQ(SetPolicy("approve_newcomers: true"), "NOT_HOST");
  EXPECT_EQ(Manage("player: 'Bob' muted: true"), "OK");
  EXPECT_EQ(ReasonOf(Ask(&RoomService::QuickMatch, As("Cy"), "config { hints: true }")),
            "BAD_CONFIG");
}

}  // namespace
}  // namespace parlour::test
