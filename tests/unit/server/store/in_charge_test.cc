// What a teacher keeps control of: her room, the marks, and who belongs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/service/admin/forgetting.h"
#include "server/service/admin/maintenance.h"
#include "tests/unit/server/store/school.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kTwoPuzzles =
    "wait_for_host: true countdown { format: COUNTDOWN_FORMAT_EVERYONE "
    "puzzles { tiles: [13, 13, 4] target: 30 } puzzles { tiles: [13, 13, 4] target: 22 } }";

class InCharge : public testing::Test, public School {
 protected:
  Result<v1::ManagePlayerResponse> Manage(const std::string& change) {
    return Ask(&RoomService::ManagePlayer, As("Teacher"), change);
  }
  v1::Tournament Cup(const std::string& named, const std::string& viewer = "Teacher") {
    return Ask(&TournamentService::GetTournament, As(viewer), named)->tournament();
  }
  bool Forget(const std::string& name) {
    return Ask(&AccountService::ForgetPlayer, As(name)) && FinishForgetting(service->context());
  }
};

TEST_F(InCharge, NoPupilHostsWhenTheTeacherLeavesOrIsAwayAndSheCanAlwaysReturn) {
  ASSERT_TRUE(Create("Teacher", group + "password: 'x' policy { approve_newcomers: true }"));
  EXPECT_EQ(ReasonOf(Join("Ada", "password: 'x'")), "WAITING_FOR_HOST");
  ASSERT_TRUE(Manage("admit: true") && Join("Ada") && Watch("Ada"));
  ASSERT_TRUE(Ask(&RoomService::UpdateRoom, As("Teacher"), "closed_to_newcomers: true"));
  Wait(kPatient.grace_seconds + 1);
  EXPECT_EQ(ReasonOf(Start("Ada")), "NOT_HOST");
  ASSERT_TRUE(Leave("Teacher"));
  Reopen();
  EXPECT_EQ(ReasonOf(Start("Ada")), "NOT_HOST");
  EXPECT_EQ(Ask(&RoomService::ListRooms, As("Teacher"))->rooms_size(), 1);
  ASSERT_TRUE(AddCoOrganiser("Co") && Join("Co", "spectate: true"));
  EXPECT_EQ(View("Ada").host().name(), "Co");
  EXPECT_TRUE(Join("Teacher", "spectate: true")->room().may_host());
  EXPECT_EQ(ReasonOf(Remove("Co", "Teacher")), "BAD_REQUEST");
  EXPECT_EQ(Ask(&RoomService::ListRooms, As("Teacher"), "mine: true")->rooms_size(), 1);
}

TEST_F(InCharge, AStandInGetsNeitherTheMakersPuzzlesNorTheSheet) {
  ASSERT_TRUE(Create("Teacher", fmt::format("spectate: true config {{ {} }}", kTwoPuzzles)));
  ASSERT_TRUE(Join("Di") && Join("Eve") && PlayWonBy("Eve") && Leave("Teacher"));
  EXPECT_EQ(ReasonOf(EndRound("Di")), "NOT_HOST");
  EXPECT_EQ(ReasonOf(Remove("Di", "Teacher")), "BAD_REQUEST");
  EXPECT_EQ(ReasonOf(Ask(&RoomService::ManagePlayer, As("Di"), "player: 'Teacher' name: 'Bat'")),
            "NOT_HOST");
  ASSERT_TRUE(Ask(&RoomService::EndMatch, As("Di")));
  EXPECT_EQ(ReasonOf(Start("Di")), "NOT_HOST");
  EXPECT_EQ(ReasonOf(Ask(&RoomService::UpdateRoom, As("Di"), "changed_fields: 'wait_for_host'")),
            "NOT_HOST");
  EXPECT_EQ(Sheet("Di", ThisRoom()), "Di 0");
  EXPECT_EQ(Ask(&ResultsService::ListMatches, As("Di"), "hosted: true")->matches_size(), 0);
  EXPECT_EQ(Sheet("Teacher", ThisRoom()), "Di 0, Eve 10");
  EXPECT_TRUE(Ask(&RoomService::UpdateRoom, As("Di"), "config { countdown {} }") && Start("Di"));
  EXPECT_EQ(Join("Teacher", "spectate: true")->room().host().name(), "Teacher");
}

TEST_F(InCharge, AGuestIsToldThatTheirPointsDoNotCount) {
  ASSERT_TRUE(OpenLesson({"Ada", "Guest"}, "policy { members_only: false }") && PlayWonBy("Guest"));
  EXPECT_EQ(View("Guest").role(), v1::GROUP_ROLE_GUEST);
  EXPECT_THAT(Events("Guest")[2].text(), HasSubstr("points do not count"));
  EXPECT_EQ(League(), "Ada 0, Bob 0, Cy 0");
  EXPECT_EQ(Sheet("Guest", ThisRoom()), "Guest 10");
}

TEST_F(InCharge, ARoundOrAMatchCanBeStruckAndPutBack) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}, "", kTwoPuzzles) && PlayWonBy("Ada") &&
              EndRound("Teacher") && Move("Bob", "countdown { answer: '13 + 13 - 4' }") &&
              EndRound("Teacher"));
  const std::string match = "room_id: '" + room + "' match: 1 ";
  ASSERT_TRUE(Change("strike { " + match + "round: 1 }"));
  EXPECT_EQ(League(), "Bob 10, Ada 0, Cy 0");
  EXPECT_THAT(
      Text(*Ask(&GroupService::ListGroupMatches, As("Teacher"), group)),
      HasSubstr("rounds { round: 1 struck: true players: 2 points: 10 } rounds { round: 2 p"));
  ASSERT_TRUE(Change("strike { " + match + "}"));
  EXPECT_EQ(Sheet("Teacher", group), "Ada absent, Bob absent, Cy absent");
  ASSERT_TRUE(Change("strike { " + match + "undo: true }"));
  EXPECT_EQ(League(), "Ada 10, Bob 10, Cy 0");
  EXPECT_EQ(ReasonOf(Change("strike { " + match + "round: 3 }")), "NO_MATCH");
}

TEST_F(InCharge, AMatchLeftAtTheBellIsListedWithItsSheetAndThoseWhoWereAbsent) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}, "", kTwoPuzzles) && PlayWonBy("Ada"));
  for (const bool in_play : {true, false}) {
    const auto listed = Ask(&ResultsService::ListMatches, As("Teacher"), "hosted: true");
    ASSERT_EQ(listed->matches_size(), 1);
    EXPECT_EQ(listed->matches(0).in_play(), in_play);
    EXPECT_EQ(Sheet("Teacher", ThisRoom()), "Ada 10, Bob 0, Cy absent");
    Wait(2 * kPatient.idle_seconds);
  }
  EXPECT_THAT(Ask(&ResultsService::GetMarkSheet, As("Teacher"), ThisRoom())->csv(),
              HasSubstr(code + ",1,,countdown,,absent,,,,,,\"'7B\",\r\n"));
  EXPECT_EQ(Sheet("Teacher", group), "Ada 10, Bob 0, Cy absent");
  for (const std::string& whose : {group, ThisRoom()}) EXPECT_EQ(Sheet("Bob", whose), "Bob 0");
}

TEST_F(InCharge, AMembersRequestToBeForgottenWaitsForTheTeacher) {
  ASSERT_TRUE(OpenLesson({"Ada"}) && PlayWonBy("Ada"));
  EXPECT_EQ(ReasonOf(Change("grant_forget: 'Ada'")), "BAD_REQUEST");
  EXPECT_TRUE(Ask(&AccountService::ForgetPlayer, As("Ada"))->awaits_organiser());
  EXPECT_EQ(League(), "Ada 10, Bob 0, Cy 0");
  EXPECT_EQ(Ask(&GroupService::ListGroups, As("Teacher"))->groups(0).forget_requests(), 1);
  EXPECT_THAT(Text(*Ask(&GroupService::GetGroup, As("Bob"), group)), Not(HasSubstr("forg")));
  EXPECT_EQ(Change("decline_forget: 'Ada'")->group().forget_requests(), 0);
  ASSERT_TRUE(Ask(&AccountService::ForgetPlayer, As("Ada")) && Change("grant_forget: 'Ada'"));
  EXPECT_EQ(League(), "Bob 0, Cy 0");
  EXPECT_EQ(League("Ada"), "BAD_TOKEN");
}

TEST_F(InCharge, ADropOrADeletionCanBeUndoneForThirtyDays) {
  ASSERT_TRUE(OpenLesson({"Ada"}) && PlayWonBy("Ada") && Change("drop: 'Ada'"));
  ASSERT_TRUE(Ask(&GroupService::DeleteGroup, As("Teacher"), group));
  EXPECT_EQ(ReasonOf(Redeem(codes["Bob"])), "BAD_CODE");
  EXPECT_EQ(Ask(&GroupService::ListGroups, As("Teacher"))->deleted_size(), 1);
  Reopen(std::chrono::days(29));
  StartMaintenance(service->context());
  EXPECT_EQ(ReasonOf(Change("restore_group: true", "Bob")), "GROUP_NOT_FOUND");
  ASSERT_TRUE(Change("restore_group: true") && Change("restore: 'Ada'") && Redeem(codes["Ada"]));
  EXPECT_EQ(League("Ada") + "; " + League(), "Ada 10; Ada 10, Bob 0, Cy 0");

  ASSERT_TRUE(Change("drop: 'Ada'"));
  Reopen(std::chrono::days(31));
  StartMaintenance(service->context());
  EXPECT_EQ(ReasonOf(Change("restore: 'Ada'")), "PLAYER_NOT_FOUND");
  EXPECT_EQ(Ask(&AccountService::ExportPlayer, As("Ada"))->marks_size(), 0);
  ASSERT_TRUE(Ask(&GroupService::DeleteGroup, As("Teacher"), group));
  Reopen(std::chrono::days(31));
  StartMaintenance(service->context());
  EXPECT_EQ(ReasonOf(Change("restore_group: true")), "GROUP_NOT_FOUND");
}

TEST_F(InCharge, ADroppedMemberIsForgottenOnlyOnceTheyCannotBeRestored) {
  ASSERT_TRUE(Change("drop: 'Ada'"));
  EXPECT_TRUE(Ask(&AccountService::ForgetPlayer, As("Ada"))->awaits_organiser());
  EXPECT_TRUE(Ask(&AccountService::GetPlayer, As("Ada")));
  Reopen(std::chrono::days(31));
  StartMaintenance(service->context());
  EXPECT_EQ(ReasonOf(Ask(&AccountService::GetPlayer, As("Ada"))), "BAD_TOKEN");
}

TEST_F(InCharge, DeletingAndRestoringAGroupDecidesNoMatch) {
  const std::string cup = MakeTournament(group, {"Ada", "Bob"});
  StartTournament(cup);
  ASSERT_TRUE(Ask(&GroupService::DeleteGroup, As("Teacher"), group) &&
              Change("restore_group: true"));
  Wait(600);
  EXPECT_EQ(Cup(cup).rounds(0).pairings(0).result(), v1::PAIRING_RESULT_UNSPECIFIED);
  StartTournament(cup);
  EXPECT_TRUE(Join("Ada"));
}

TEST_F(InCharge, ASlipFromAGroupOfTheirOwnDoesNotLetARemovedPlayerBack) {
  ASSERT_TRUE(Create("Teacher", "") && Join("Rude", "device: 'one'") && Remove("Teacher", "Rude"));
  MakeGroup("Rude", "Ruder");
  EXPECT_EQ(ReasonOf(Join("Ruder", "device: 'one'")), "REMOVED");
  EXPECT_TRUE(Join("Ada", "device: 'one'"));
}

TEST_F(InCharge, AnExportHasThePlayersMarksAndTournaments) {
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}) && PlayWonBy("Ada"));
  MakeTournament(group, {"Ada", "Bob"});
  const auto data = Ask(&AccountService::ExportPlayer, As("Ada"));
  EXPECT_EQ(data->marks(0).answer(), "13 + 13 + 4 = 30");
  EXPECT_EQ(data->tournaments(0).entrant().player().name(), "Ada");
  EXPECT_THAT(Text(*data), Not(HasSubstr("Bob")));
}

TEST_F(InCharge, DroppingTakesAwayTheSeatTheStreamThePlaceAndTheRightToMakePlayers) {
  const std::string cup = MakeTournament(group, {"Ada", "Bob"});
  StartTournament(cup);
  ASSERT_TRUE(OpenLesson({"Ada", "Bob"}));
  const Viewer& seated = **Watch("Ada");
  const Viewer& onlooker = **Watch("Cy");
  ASSERT_TRUE(Change("drop: 'Ada'") && Change("drop: 'Cy'"));
  EXPECT_TRUE(seated.ending.has_value());
  EXPECT_EQ(onlooker.ending, "NOT_A_MEMBER");
  EXPECT_EQ(View("Teacher").seats_size(), 1);
  EXPECT_EQ(Cup(cup, "Bob").phase(), v1::TOURNAMENT_PHASE_FINISHED);
  EXPECT_EQ(Cup(cup).entrants(1).rank(), 1);
  EXPECT_EQ(
      ReasonOf(Ask(&TournamentService::UpdateTournament, As("Teacher"), cup + "reinstate: 'Ada'")),
      "PLAYER_NOT_FOUND");
  service->Reconfigure(kPatient, "sesame");
  EXPECT_EQ(ReasonOf(Ask(&GroupService::CreateGroup, As("Ada"), "name: 'Mine' names: 'Eve'")),
            "NOT_ORGANISER");
}

TEST_F(InCharge, NobodyWaitsForABannedPlayer) {
  const std::string cup = MakeTournament("format: TOURNAMENT_FORMAT_ROUND_ROBIN break_seconds: 0",
                                         {"Di", "Eve", "Fay"});
  StartTournament(cup);
  ASSERT_TRUE(Create("Teacher", fmt::format("spectate: true config {{ {} }}", kOnePuzzle)));
  ASSERT_TRUE(Join("Di") && Join("Eve") && Start("Teacher") &&
              Move("Eve", "countdown { answer: '13 + 13 + 4' }"));
  ASSERT_TRUE(Ask(&AdminService::BanAccount, Admin(), "player: 'Di'"));
  EXPECT_EQ(View("Eve").phase(), v1::ROOM_PHASE_MATCH_OVER);
  EXPECT_TRUE(Cup(cup).entrants(0).withdrawn());
}

TEST_F(InCharge, ARemovedPlayerIsNotCrownedKeepsTheirMarksAndCanBeLetBackIn) {
  ASSERT_TRUE(OpenLesson({}) && Join("Ada", "device: 'one'") && Join("Bob") && Say("Ada", "Hi"));
  ASSERT_TRUE(PlayWonBy("Ada") && Remove("Teacher", "Ada"));
  EXPECT_EQ(View("Bob").match_result().winners_size(), 0);
  EXPECT_THAT(Text(*Ask(&ResultsService::ListMatches, As("Bob"))), Not(HasSubstr("winners")));
  EXPECT_TRUE(Join("Cy", "device: 'one'"));
  EXPECT_EQ(Sheet("Teacher", ThisRoom()), "Ada 10, Bob 0, Cy absent");
  EXPECT_EQ(ReasonOf(Join("Ada")), "REMOVED");
  EXPECT_EQ(View("Teacher").removed(0).name(), "Ada");
  ASSERT_TRUE(Manage("player: 'Ada' admit: true"));
  Reopen();
  EXPECT_EQ(View("Bob").match_result().winners(0).name(), "Ada");
  EXPECT_EQ(Join("Ada", "device: 'one'")->room().seats(2).score(), 10);
}

TEST_F(InCharge, ARudeNameThatHasLeftCanBeRenamedOrRemoved) {
  ASSERT_TRUE(Create("Teacher", fmt::format("spectate: true config {{ {} }}", kOnePuzzle)));
  ASSERT_TRUE(Join("Di") && Join("Rude") && Join("Ruder") && PlayWonBy("Rude"));
  ASSERT_TRUE(Leave("Rude") && Leave("Ruder"));
  EXPECT_EQ(View("Teacher").departed_size(), 2);
  ASSERT_TRUE(Manage("player: 'Rude' name: 'Sam'") && Remove("Teacher", "Ruder"));
  std::string shown = Text(View("Di")) + Text(*Ask(&ResultsService::ListMatches, As("Di")));
  for (const v1::Event& event : Events("Di")) shown += Text(event);
  EXPECT_THAT(shown, Not(HasSubstr("Rude")));
  EXPECT_EQ(Sheet("Teacher", ThisRoom()), "Di 0, Ruder 0, Sam 10");
}

TEST_F(InCharge, ForgettingInMidMatchLeavesOthersWordsAloneAndNoRating) {
  ASSERT_TRUE(Create("Di", "config { rounds: 1 countdown {} }") && Join("Will") && Join("Eve"));
  ASSERT_TRUE(Say("Di", "I will start soon") && Start("Di") && Forget("Will") && EndRound("Di"));
  EXPECT_EQ(Events("Eve")[3].text(), "[host] Di: I will start soon");
  EXPECT_EQ(Ask(&ResultsService::ListRatings, {}, "game: GAME_COUNTDOWN")->ratings_size(), 2);
}

TEST_F(InCharge, ForgettingAnOrganiserTakesNobodyElsesGroupOrTournament) {
  const std::string cup = MakeTournament("", {"Di", "Eve"});
  const std::string class_cup = MakeTournament(group, {"Ada", "Bob"});
  StartTournament(cup);
  EXPECT_EQ(ReasonOf(Ask(&AccountService::ForgetPlayer, As("Teacher"))), "STILL_ORGANISER");
  ASSERT_TRUE(AddCoOrganiser("Co") && Forget("Teacher"));
  EXPECT_EQ(League("Co"), "Ada 0, Bob 0, Cy 0");
  EXPECT_TRUE(Cup(class_cup, "Co").may_organise());
  ASSERT_TRUE(Join("Di") && Join("Eve") && Leave("Eve"));
  EXPECT_EQ(Cup(cup, "Di").phase(), v1::TOURNAMENT_PHASE_FINISHED);
}

}  // namespace
}  // namespace parlour::test
