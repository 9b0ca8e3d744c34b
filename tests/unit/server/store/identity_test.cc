// Who somebody is: keys, codes, signing out, co-organisers and names.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/room/naming.h"
#include "tests/unit/server/store/school.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Identity : public testing::Test, public School {
 protected:
  v1::OrganiserKey KeyOf(const std::string& name) {
    return Ask(&AccountService::GetOrganiserKey, As(name))->key();
  }
  Result<v1::RenamePlayerResponse> Rename(const std::string& name, const std::string& other) {
    return Ask(&AccountService::RenamePlayer, As(name), "name: '" + other + "'");
  }
  std::string Seats() {
    std::vector<std::string> names;
    for (const v1::Room view = View("Teacher"); const v1::Seat& seat : view.seats())
      names.push_back(seat.player().name());
    return fmt::format("{}", fmt::join(names, ", "));
  }
};

TEST_F(Identity, AnOrganisersKeyLastsUntilItIsReplacedAndIsNotInTheDatabase) {
  const v1::OrganiserKey key = KeyOf("Teacher");
  EXPECT_FALSE(key.saved());
  ASSERT_TRUE(Ask(&AccountService::UpdateOrganiserKey, As("Teacher"), "saved: true"));
  Close();
  EXPECT_THAT(Contents(database()), Not(HasSubstr(key.code())));
  Reopen(std::chrono::days(400));
  EXPECT_EQ(Text(KeyOf("Teacher")), "code: \"" + key.code() + "\" saved: true");
  const auto laptop = Redeem(Folded(key.code()));
  EXPECT_EQ(laptop->player().id(), IdOf("Teacher"));
  EXPECT_EQ(laptop->role(), v1::GROUP_ROLE_ORGANISER);

  ASSERT_TRUE(OpenLesson({}));
  const Viewer& own_stream = **Watch("Teacher");
  const auto fresh = Ask(&AccountService::UpdateOrganiserKey, As("Teacher"), "replace: true");
  EXPECT_EQ(ReasonOf(Redeem(key.code())), "BAD_CODE");
  EXPECT_EQ(ReasonOf(Ask(&AccountService::GetPlayer, {laptop->token()})), "BAD_TOKEN");
  EXPECT_EQ(own_stream.ending, std::nullopt);
  EXPECT_EQ(League(), "Ada 0, Bob 0, Cy 0");
  EXPECT_TRUE(Redeem(fresh->key().code()));
}

TEST_F(Identity, WhoeverMakesATournamentGetsAKeyAndOthersGetNone) {
  EXPECT_EQ(KeyOf("Guest").code(), "");
  const auto made =
      Ask(&TournamentService::CreateTournament, As("Guest"), "options { name: 'Cup' }");
  EXPECT_EQ(Redeem(made->key().code())->player().id(), IdOf("Guest"));
  EXPECT_FALSE(
      Ask(&TournamentService::CreateTournament, As("Ada"), "options { name: 'Cup' }")->has_key());
  EXPECT_EQ(Redeem(codes["Ada"])->role(), v1::GROUP_ROLE_MEMBER);
}

TEST_F(Identity, SigningOutEndsThatTokenAndItsStreamsAndNoOther) {
  ASSERT_TRUE(OpenLesson({"Ada"}));
  const std::string chromebook(As("Ada").token);
  const Viewer& first = **Watch("Ada");
  Adopt(*Redeem(codes["Ada"]));
  const Viewer& second = **Watch("Ada");
  ASSERT_TRUE(Ask(&AccountService::SignOut, {chromebook}));
  EXPECT_EQ(first.ending, "BAD_TOKEN");
  EXPECT_EQ(second.ending, std::nullopt);
  EXPECT_EQ(ReasonOf(Ask(&AccountService::GetPlayer, {chromebook})), "BAD_TOKEN");
  EXPECT_EQ(Ask(&RoomService::ListRooms, As("Ada"), "mine: true")->rooms_size(), 1);
}

TEST_F(Identity, OneDeviceThatGuessesKeepsNobodyElseOut) {
  for (const char* wrong : {"2222-2222", "2222-2222-2222", "x"}) {
    for (int tries = 0; tries < 150; ++tries) EXPECT_FALSE(Redeem(wrong));
    EXPECT_EQ(ReasonOf(Redeem(wrong)), "RATE_LIMITED");
  }
  for (int tries = 0; tries < 600; ++tries)
    EXPECT_FALSE(Ask(&AccountService::GetPlayer, {"wrong"}));
  ASSERT_TRUE(OpenLesson({}));
  for (int tries = 0; tries < 1'500; ++tries)
    EXPECT_FALSE(Join(fmt::format("Guesser {}", tries / 10), "room: 'KKKK'"));
  for (const char* name : {"Ada", "Bob", "Cy"}) {
    const auto login = Redeem(codes[name]);
    ASSERT_TRUE(login);
    Adopt(*login);
    EXPECT_TRUE(Join(name, "room: '" + code + "'"));
  }
}

TEST_F(Identity, AnInvitationMakesOneCoOrganiserWhoLosesEverythingWhenRemoved) {
  const std::string invitation =
      "invitation: '" + Change("invite_organiser: true")->invitation() + "'";
  EXPECT_TRUE(Ask(&GroupService::AcceptInvitation, As("Co"), invitation)->has_key());
  EXPECT_EQ(ReasonOf(Ask(&GroupService::AcceptInvitation, As("Guest"), invitation)), "BAD_CODE");
  ASSERT_TRUE(Create("Co", group) && Join("Ada"));
  const Viewer& stream = **Watch("Co");
  ASSERT_TRUE(Change("remove_organiser: 'Co'"));
  EXPECT_TRUE(stream.ending.has_value());
  EXPECT_EQ(League("Co"), "GROUP_NOT_FOUND");
  EXPECT_EQ(ReasonOf(Start("Co")), "NOT_A_MEMBER");
  EXPECT_EQ(View("Ada").host().name(), "Teacher");
  EXPECT_TRUE(Start("Teacher"));
}

TEST_F(Identity, TheLastOrganiserCannotLeaveButMayPassTheGroupOn) {
  EXPECT_EQ(ReasonOf(Change("remove_organiser: 'Teacher'")), "STILL_ORGANISER");
  ASSERT_TRUE(AddCoOrganiser("Co") && Change("remove_organiser: 'Teacher'"));
  EXPECT_EQ(Ask(&GroupService::GetGroup, As("Ada"), group)->group().organiser().name(), "Co");
  EXPECT_EQ(League(), "GROUP_NOT_FOUND");
}

TEST_F(Identity, TheOwnerSeesWhoRunsWhatAndATicketWorksOnceOnTheServersComputer) {
  ASSERT_TRUE(AddCoOrganiser("Co"));
  const auto listed = Ask(&AdminService::ListAccounts, Admin(), "organisers: true");
  ASSERT_EQ(listed->accounts_size(), 2);
  EXPECT_THAT(listed->accounts(0).runs_groups(), testing::ElementsAre("7B"));

  service->part<AdminService>().set_own_computer_check(
      [](const std::string& address) { return address == "here"; });
  const auto ticket = [&] {
    return "ticket: '" + Ask(&AdminService::CreateTicket, Admin())->ticket() + "'";
  };
  const Caller here{.address = [] { return "here"; }};
  const std::string first = ticket();
  EXPECT_EQ(ReasonOf(Ask(&AdminService::RedeemTicket, {}, first)), "BAD_CODE");
  EXPECT_EQ(Ask(&AdminService::RedeemTicket, here, first)->token(), kAdminToken);
  EXPECT_EQ(ReasonOf(Ask(&AdminService::RedeemTicket, here, first)), "BAD_CODE");
  const std::string second = ticket();
  Wait(600);
  EXPECT_EQ(ReasonOf(Ask(&AdminService::RedeemTicket, here, second)), "BAD_CODE");
}

TEST_F(Identity, AMemberHasTheListsNameInClassWhateverTheyCallThemselves) {
  ASSERT_TRUE(Rename("Ada", "Bob") && OpenLesson({"Ada", "Bob"}) && Rename("Ada", "Cy"));
  ASSERT_TRUE(Join("Cy") && PlayWonBy("Ada"));
  EXPECT_EQ(Seats(), "Ada, Bob, Cy");
  EXPECT_EQ(Sheet("Teacher", ThisRoom()), "Ada 10, Bob 0, Cy 0");
  EXPECT_EQ(View("Bob").match_result().winners(0).name(), "Ada");
  const std::string cup = MakeTournament(group, {"Ada", "Cy"});
  EXPECT_EQ(Ask(&TournamentService::GetTournament, As("Bob"), cup)
                ->tournament()
                .entrants(0)
                .player()
                .name(),
            "Ada");
}

TEST_F(Identity, AGuestCannotKeepAMemberOutByTakingTheirName) {
  ASSERT_TRUE(Rename("Guest", "Ada") && OpenLesson({"Guest"}, "policy { members_only: false }"));
  EXPECT_TRUE(Join("Ada"));
  EXPECT_THAT(Seats(), testing::AllOf(testing::EndsWith(", Ada"), Not(testing::StartsWith("Ada"))));
}

TEST_F(Identity, ACorrectedNameKeepsTheMarksAndReplacesTheOldOneEverywhere) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}) && Say("Ada", "Hi") && PlayWonBy("Ada"));
  EXPECT_EQ(ReasonOf(Change("rename { member: 'Ada' name: 'bob.' }")), "NAME_TAKEN");
  ASSERT_TRUE(Change("rename { member: 'Ada' name: 'Augusta' }"));
  EXPECT_EQ(League(), "Augusta 10, Bob 0, Cy 0");
  EXPECT_EQ(Redeem(codes["Ada"])->player().name(), "Augusta");
  std::string shown = Text(*Ask(&ResultsService::ListMatches, As("Bob"))) + Text(View("Bob"));
  for (const v1::Event& event : Events("Bob")) shown += Text(event);
  EXPECT_THAT(shown, testing::AllOf(HasSubstr("Augusta: Hi"), Not(HasSubstr("Ada"))));
}

TEST_F(Identity, WithGeneratedNamesOnlyTheTeacherSeesWhoIsWho) {
  for (const std::string& of_group : {group, std::string()}) {
    ASSERT_TRUE(Create("Teacher", of_group + "spectate: true policy { generated_names: true } " +
                                      "config {" + kOnePuzzle + "}"));
    ASSERT_TRUE(Join("Ada") && Join("Bob") && PlayWonBy("Ada"));
    Reopen();
    EXPECT_THAT(Text(View("Bob")), Not(HasSubstr("Ada")));
    EXPECT_THAT(Text(*Ask(&ResultsService::ListMatches, As("Bob"), ThisRoom())),
                Not(HasSubstr("Ada")));
    EXPECT_EQ(View("Teacher").real_names_size(), 2);
    EXPECT_THAT(Sheet("Teacher", ThisRoom()), testing::StartsWith("Ada 10, Bob 0"));
  }
}

TEST_F(Identity, IanAndLanAndAmieAndArnieAreFourMembers) {
  ASSERT_TRUE(Change(R"(add: 'Ian\nAmie')") && Change(R"(add: 'Lan\nArnie')"));
  EXPECT_EQ(League(), "Ada 0, Amie 0, Arnie 0, Bob 0, Cy 0, Ian 0, Lan 0");
}

TEST_F(Identity, InPublicAMemberHasAnAliasUntilTheyChooseAName) {
  ASSERT_TRUE(Create("Guest", "") && Join("Ada"));
  EXPECT_EQ(View("Guest").seats(1).player().name(), room::AliasOf(IdOf("Ada")));
  EXPECT_EQ(View("Guest").real_names_size(), 0);
  ASSERT_TRUE(Rename("Ada", "Ace"));
  EXPECT_EQ(View("Guest").seats(1).player().name(), "Ace");
}

TEST_F(Identity, NeitherAnImposedNameNorARefusalGivesAMembersNameAway) {
  ASSERT_TRUE(Rename("Ada", "Rude") && Create("Guest", "") && Join("Ada"));
  ASSERT_TRUE(Ask(&AdminService::CloseRoom, Admin(), ThisRoom()));
  ASSERT_TRUE(Ask(&AdminService::RenameAccount, Admin(), "player: 'Rude' name: 'Augusta'"));
  EXPECT_EQ(View("Guest").seats(1).player().name(), room::AliasOf(IdOf("Ada")));
  ASSERT_TRUE(OpenLesson({"Bob"}, "policy { members_only: false }"));
  ASSERT_TRUE(Ask(&RoomService::UpdateRoom, As("Teacher"), "policy { approve_newcomers: true }"));
  EXPECT_EQ(ReasonOf(Join("bob")), "WAITING_FOR_HOST");
}

TEST_F(Identity, AnImposedNameStaysAndAnOldNameLeavesTheListOfMatches) {
  ASSERT_TRUE(Create("Guest", fmt::format("config {{ {} }}", kOnePuzzle)) && Join("Rude") &&
              PlayWonBy("Rude", "Guest") && Leave("Rude") && Rename("Rude", "Ruder"));
  const auto listed = [&] { return Text(*Ask(&ResultsService::ListMatches, As("Guest"))); };
  EXPECT_THAT(listed(), Not(HasSubstr("\"Rude\"")));
  ASSERT_TRUE(Ask(&AdminService::RenameAccount, Admin(), "player: 'Ruder' name: 'Polite'"));
  EXPECT_EQ(ReasonOf(Rename("Rude", "Ruder")), "NAME_FIXED");
  EXPECT_THAT(listed(), testing::AllOf(HasSubstr("Polite"), Not(HasSubstr("Rude"))));
}

TEST_F(Identity, AnEntrantCannotTakeAnothersName) {
  ASSERT_NE(MakeTournament("", {"Di", "Eve"}), "");
  EXPECT_EQ(ReasonOf(Rename("Eve", "di")), "NAME_TAKEN");
  EXPECT_TRUE(Rename("Eve", "Evelyn"));
}

}  // namespace
}  // namespace parlour::test
