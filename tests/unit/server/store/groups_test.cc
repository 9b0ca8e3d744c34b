// Groups, sign-in codes and mark sheets, over the real database.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class Groups : public testing::Test, public DurableServer {
 protected:
  Groups() : group(Ask(&GroupService::CreateGroup, As("Ada"), kCreate)->group()) {}

  static constexpr const char* kCreate =
      R"(name: '7B' names: 'Name\nBob\nCy\nDi' request_id: 'one')";

  std::string Id() const { return "group: '" + group.id() + "' "; }

  Result<v1::SignInResponse> Redeem(const std::string& typed) {
    return Ask(&AccountService::SignIn, {}, "code: '" + typed + "'");
  }

  void SignInAll() {
    for (const v1::GroupMember& member : group.members()) Adopt(*Redeem(member.code()));
  }

  // Bob is exact after 3 seconds, Cy is 4 away, and Di gives no answer.
  void PlayALesson() {
    ASSERT_TRUE(Create(
        "Ada",
        Id() + "spectate: true policy { members_only: true } config { countdown { "
               "format: COUNTDOWN_FORMAT_EVERYONE puzzles { tiles: [13, 13, 4] target: 30 } } }"));
    ASSERT_TRUE(Join("Bob") && Join("Cy") && Join("Di") && Start("Ada"));
    Wait(3);
    ASSERT_TRUE(Move("Bob", "countdown { answer: '13 + 13 + 4' }") &&
                Move("Cy", "countdown { answer: '13 + 13' }"));
    ASSERT_TRUE(EndRound("Ada"));
  }

  std::string Table(const std::string& viewer) {
    const auto found = Ask(&GroupService::GetGroup, As(viewer), Id());
    if (!found) return ReasonOf(found);
    std::string table;
    for (const v1::GroupMember& member : found->group().members())
      table += fmt::format("{} {} {}{}; ", member.rank(), member.player().name(), member.points(),
                           member.code().empty() ? "" : "*");
    return table;
  }

  v1::Group group;
};

TEST_F(Groups, ACodeSignsAMemberInAsOnePlayerOnAnyDeviceAndIsNotInTheDatabase) {
  const v1::GroupMember& bob = group.members(0);
  std::string typed = Folded(bob.code());
  std::erase(typed, '-');
  const auto first = Redeem(bob.code());
  Reopen();
  const auto second = Redeem(typed);
  for (const auto& login : {first, second})
    EXPECT_EQ(Ask(&AccountService::GetPlayer, {.token = login->token()})->player().id(),
              bob.player().id());
  EXPECT_EQ(ReasonOf(Redeem("2222-2222")), "BAD_CODE");
  Close();
  EXPECT_THAT(Contents(database()), testing::Not(HasSubstr(bob.code())));
}

TEST_F(Groups, CodesThatAreShortEnoughToGuessAreLimitedEvenIfRight) {
  ASSERT_TRUE(stores.groups->ReplaceCode(group.members(0).player().id(), "2346-79BC"));
  ASSERT_TRUE(Redeem("234679bc"));
  for (int tries = 0; tries < 100; ++tries) EXPECT_EQ(ReasonOf(Redeem("2222-2222")), "BAD_CODE");
  EXPECT_EQ(ReasonOf(Redeem("2346-79BC")), "RATE_LIMITED");
}

TEST_F(Groups, ARepeatedRequestMakesNoSecondGroupOrMember) {
  EXPECT_EQ(Text(Ask(&GroupService::CreateGroup, As("Ada"), kCreate)->group()), Text(group));
  EXPECT_EQ(
      Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "add: 'cy\\nEve'")->group().members_size(),
      4);
  EXPECT_EQ(Ask(&GroupService::ListGroups, As("Ada"))->groups_size(), 1);
}

TEST_F(Groups, TheTableAddsUpLessonsAndEqualScoresShareARank) {
  EXPECT_EQ(Table("Ada"), "1 Bob 0*; 1 Cy 0*; 1 Di 0*; ");
  SignInAll();
  PlayALesson();
  Reopen();
  PlayALesson();
  ASSERT_TRUE(Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "add: 'Al'"));
  ASSERT_TRUE(Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "table_shown: TABLE_SHOWN_ALL"));
  EXPECT_EQ(Table("Cy"), "1 Bob 20; 2 Cy 14; 3 Al 0; 3 Di 0; ");
  EXPECT_EQ(Table("Stranger"), "GROUP_NOT_FOUND");
}

TEST_F(Groups, OnlyMembersJoinAndOnlyTheOrganiserRunsIt) {
  SignInAll();
  PlayALesson();
  EXPECT_EQ(ReasonOf(Join("Stranger")), "NOT_A_MEMBER");
  EXPECT_EQ(ReasonOf(Ask(&GroupService::UpdateGroup, As("Bob"), Id() + "drop: 'Cy'")),
            "NOT_ORGANISER");
  EXPECT_EQ(Ask(&ResultsService::GetMarkSheet, As("Bob"), Id())->marks_size(), 1);
  EXPECT_EQ(ReasonOf(Create("Bob", Id())), "NOT_ORGANISER");
  ASSERT_TRUE(Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "drop: 'Cy'") && Leave("Cy"));
  EXPECT_EQ(ReasonOf(Join("Cy")), "NOT_A_MEMBER");
  EXPECT_EQ(ReasonOf(Redeem(group.members(1).code())), "BAD_CODE");
  ASSERT_TRUE(Ask(&GroupService::DeleteGroup, As("Ada"), Id()));
  EXPECT_EQ(Table("Ada"), "GROUP_NOT_FOUND");
}

TEST_F(Groups, ANewCodeSignsTheMemberOutAtOnce) {
  SignInAll();
  PlayALesson();
  const Viewer& stream = **Watch("Bob");
  const v1::GroupMember bob =
      Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "new_code: 'bob'")->group().members(0);
  EXPECT_EQ(stream.ending, "BAD_TOKEN");
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "BAD_TOKEN");
  EXPECT_EQ(ReasonOf(Redeem(group.members(0).code())), "BAD_CODE");
  EXPECT_EQ(Redeem(bob.code())->player().id(), IdOf("Bob"));
}

TEST_F(Groups, ANewCodeStopsACallThatWasWaitingEvenAfterANewName) {
  SignInAll();
  Caller bob = As("Bob");
  ASSERT_TRUE(service->authorizer().Authorize(parlour::Access::kPlayer, bob));
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'Robert'"));
  std::string outcome;
  service->authorizer().RunSlowCall(
      bob, [&](const auto& /*caller*/) { clock.Skip(std::chrono::seconds(1)); });
  service->authorizer().RunSlowCall(bob, [&](const auto& caller) { outcome = ReasonOf(caller); });
  ASSERT_TRUE(Ask(&GroupService::UpdateGroup, As("Ada"), Id() + "new_code: 'Bob'"));
  Wait(10);
  EXPECT_EQ(outcome, "BAD_TOKEN");
}

TEST_F(Groups, AMemberCannotMakePlayersWithoutTheServersPassword) {
  SignInAll();
  const std::string create = "name: 'Friends' names: 'Eve'";
  EXPECT_TRUE(Ask(&GroupService::CreateGroup, As("Bob"), create));
  service->Reconfigure(kPatient, "sesame");
  EXPECT_EQ(ReasonOf(Ask(&GroupService::CreateGroup, As("Cy"), create)), "NOT_ORGANISER");
  EXPECT_TRUE(Ask(&GroupService::CreateGroup, As("Ada"), create));
}

TEST_F(Groups, TheMarkSheetTellsANearMissFromNoAnswerAndOutlastsTheRoom) {
  SignInAll();
  PlayALesson();
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Ada"), "hosted: true")->matches_size(), 1);
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Bob"), "hosted: true")->matches_size(), 0);
  const std::string csv =
      Ask(&ResultsService::GetMarkSheet, As("Ada"), "room: '" + code + "'")->csv();
  EXPECT_THAT(csv, HasSubstr("name,date,room,match,round,game,puzzle,answer,distance,attempts,"
                             "seconds,hints,points,class,set\r\n\"Bob\",2027-"));
  EXPECT_THAT(csv, HasSubstr(R"(,1,1,countdown,"30 from 13 13 4","13 + 13 + 4 = 30",0,,3.0,0,10)"));
  EXPECT_THAT(csv, HasSubstr(R"("13 + 13 = 26",4,,3.0,0,7)"));
  EXPECT_THAT(csv, HasSubstr(R"("30 from 13 13 4",,,,,0,0)"));
  for (const char* name : {"Bob", "Cy", "Di", "Ada"}) ASSERT_TRUE(Leave(name));
  Reopen(std::chrono::days(100));
  EXPECT_EQ(Ask(&ResultsService::GetMarkSheet, As("Ada"), Id())->csv(), csv);
}

class OnePlayer : public testing::Test, public DurableServer {};

TEST_F(OnePlayer, ACarryCodeWorksOnceAndForTenMinutes) {
  const auto issue = [&] {
    return "code: '" + Ask(&AccountService::CreateSignInCode, As("Ada"))->code() + "'";
  };
  const std::string first = issue();
  EXPECT_EQ(Ask(&AccountService::SignIn, {}, first)->player().id(), IdOf("Ada"));
  EXPECT_EQ(ReasonOf(Ask(&AccountService::SignIn, {}, first)), "BAD_CODE");
  const std::string second = issue();
  Wait(600);
  EXPECT_EQ(ReasonOf(Ask(&AccountService::SignIn, {}, second)), "BAD_CODE");
}

TEST_F(OnePlayer, ANewNameKeepsTheSeatAndTheRating) {
  Play("rounds: 1 countdown {}", {"Bob"});
  ASSERT_TRUE(EndRound("Ada"));
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Bob"), "name: ' Robert '"));
  EXPECT_EQ(Scores(), "Ada 0, Robert 0");
  EXPECT_THAT(Text(*Ask(&ResultsService::ListRatings, {}, "game: GAME_COUNTDOWN")),
              HasSubstr("Robert"));
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'Ada'") && Say("Bob", "hello"));
  EXPECT_EQ(Events("Ada").back().text(), "Robert: hello");
  EXPECT_EQ(ReasonOf(Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'Easy bot'")),
            "BAD_NAME");
}

TEST_F(OnePlayer, NeitherANewNameNorAnotherTokenRenewsTheLimits) {
  Gather("", {"Bob"});
  for (int count = 0; count < kPatient.streams; ++count) ASSERT_TRUE(Watch("Bob"));
  const auto rename = [&] { return Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'Bob'"); };
  for (int count = 0; count < kPatient.chat_per_second; ++count) ASSERT_TRUE(rename());
  EXPECT_EQ(ReasonOf(rename()), "RATE_LIMITED");
  Adopt(*Ask(&AccountService::SignIn, {},
             "code: '" + Ask(&AccountService::CreateSignInCode, As("Bob"))->code() + "'"));
  EXPECT_EQ(ReasonOf(Say("Bob", "hello")), "RATE_LIMITED");
  EXPECT_EQ(ReasonOf(Watch("Bob")), "TOO_MANY_STREAMS");
}

TEST_F(OnePlayer, ANewNameDoesNotReachARoomWhoseChatIsOff) {
  ASSERT_TRUE(Create("Ada", "policy { chat: CHAT_MODE_OFF }") && Join("Bob"));
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'It is 75 x 4'"));
  EXPECT_EQ(Scores(), "Ada 0, Bob 0");
}

TEST_F(OnePlayer, ARemovedPlayersNameIsNotInTheRoomsMatchesOrInAnExport) {
  Play("rounds: 1 countdown {}", {"Bob", "Rude"});
  ASSERT_TRUE(EndRound("Ada") && Remove("Ada", "Rude"));
  const auto names_only_bob = testing::AllOf(HasSubstr("Bob"), testing::Not(HasSubstr("Rude")));
  EXPECT_THAT(Text(*Ask(&ResultsService::ListMatches, As("Bob"), "room: '" + room + "'")),
              names_only_bob);
  EXPECT_THAT(Text(*Ask(&AccountService::ExportPlayer, As("Bob"))), names_only_bob);
}

TEST_F(OnePlayer, TheServerProvesThatItIssuedAToken) {
  const std::string nonce(16, 'n');
  const auto proved =
      Ask(&AccountService::ProveServer, {},
          fmt::format("players: '{}' nonce: '{}' address: 'a:1'", IdOf("Ada"), nonce));
  EXPECT_THAT(proved->proofs(),
              testing::ElementsAre(ServerProof(Sha256(As("Ada").token), false, "a:1", nonce)));
}

TEST_F(OnePlayer, ARoomsSheetHasOnlyTheNamesThatTheRoomShowed) {
  Play("rounds: 1 countdown {}", {"Bob"});
  ASSERT_TRUE(EndRound("Ada") && Leave("Bob") && Leave("Ada"));
  ASSERT_TRUE(Ask(&AccountService::RenamePlayer, As("Bob"), "name: 'Robert Smith'"));
  const auto sheet = Ask(&ResultsService::GetMarkSheet, As("Ada"), "room: '" + room + "'");
  EXPECT_EQ(sheet->marks(1).player().name(), View("Ada").match_result().scores(1).player().name());
}

TEST_F(OnePlayer, ALocksMarksGiveTheAttemptsAndKeepLeadingZeros) {
  Play("rounds: 1 lock {}", {"Bob"});
  ASSERT_TRUE(Move("Ada", "lock { choose { digits: [0,0,4,2] } }"));
  Wait(2);
  ASSERT_TRUE(Move("Bob", "lock { attempt { digits: [1,1,1,1] } }") &&
              Move("Bob", "lock { attempt { digits: [0,0,4,2] } }"));
  const auto sheet = Ask(&ResultsService::GetMarkSheet, As("Ada"), "room: '" + room + "'");
  ASSERT_EQ(sheet->marks_size(), 1);
  EXPECT_THAT(sheet->csv(), HasSubstr(R"(lock,"'0042","'0042",,2,2.0,0,24)"));
}

}  // namespace
}  // namespace parlour::test
