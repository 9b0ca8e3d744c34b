// A lesson and a family evening, through the console.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <regex>

#include "tests/e2e/screen/window.h"
#include "tests/support/console.h"
#include "tests/support/proxy.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ConsoleLesson : public testing::Test {
 protected:
  std::string File(const std::string& name, const std::string& text) const {
    std::ofstream(teacher.path() / name) << text;
    return teacher.path() / name;
  }

  static std::string Printed(const std::string& address, const std::string& name,
                             const TempFolder& home, const Words& command, int status = 0) {
    Console console(address, name, command, {.environment = home.AsHome()});
    EXPECT_EQ(console.Wait(), status) << console.output();
    return console.output();
  }

  std::string Teacher(const Words& command, int status = 0) {
    return Printed(server.address(), "Ada", teacher, command, status);
  }

  static std::string CodeAfter(const std::string& name, const std::string& text) {
    std::smatch found;
    EXPECT_TRUE(std::regex_search(text, found, std::regex(name + R"([^\n]*(\w{4}-\w{4}-\w{4}))")))
        << text;
    return found.str(1);
  }

  Server server;
  TempFolder teacher;
};

TEST_F(ConsoleLesson, AClassSignsInWithCodesPlaysTheTeachersPuzzlesAndIsMarked) {
  const std::string roster = Teacher(
      {"group", "7B", "--create", File("7b.csv", "Surname,First name\r\nKing,Bob\r\nLi,Cy\r\n")});
  EXPECT_THAT(Teacher({"group", "7b", "--slips"}),
              HasSubstr("/login and type " + CodeAfter("Cy Li", roster)));
  Console ada(
      server, "Ada",
      {"host", "countdown", "--preset", "class", "--group", "7B", "--members-only", "--teams", "2",
       "--puzzles", File("puzzles.txt", "# Monday\n13 13 4 = 30\n6,11,2:68\n")},
      {.environment = teacher.AsHome()});
  const std::string code = ada.ReadRoomCode();
  EXPECT_THAT(Printed(server.address(), "Zed", TempFolder(), {"join", code}, 1),
              HasSubstr("--login-code"));
  Console bob(server, "", {"join", code, "--login-code", CodeAfter("Bob King", roster)});
  ada.Expect("Bob King joined.");
  Console cy(server, "", {"join", code, "--login-code", CodeAfter("Cy Li", roster)});
  ada.Expect("Cy Li joined.");
  ada.Send("team Bob King red\nteam Cy Li blue\nstart\n");
  bob.Expect("Make 30 from 13 13 4.");
  bob.Send("say it is easy\n13+13=26\n26 plus 4 = 30\n");
  bob.Expect("Chat opens again when this round is over.");
  bob.Expect("> Waiting for Cy Li.");
  cy.Expect("Make 30 from 13 13 4.");
  cy.Send("13+13\npass\n");
  ada.Expect("Teams: Red 10, Blue 7.");
  bob.Expect("> Waiting for Ada to start the next round.");
  ada.Send("next\nend\n");
  ada.Expect("Type marks to save the mark sheet.");
  const std::string sheet = teacher.path() / "marks.csv";
  ada.Type("marks " + sheet);
  ada.Expect("The mark sheet is in");
  std::stringstream saved;
  saved << std::ifstream(sheet).rdbuf();
  EXPECT_THAT(saved.str(), HasSubstr(R"("30 from 13 13 4","13 + 13 = 26",4,)"));
  EXPECT_THAT(Teacher({"group", "7B"}),
              testing::ContainsRegex("1 +Bob King +10 +2\n +2 +Cy Li +7 +2"));
  EXPECT_EQ(Teacher({"group", "7B", "--marks"}), Teacher({"replay", code, "--marks"}));
  EXPECT_THAT(Teacher({"ratings", "--hosted"}), HasSubstr("--match 1 --marks"));
  EXPECT_THAT(Teacher({"ratings", "--csv"}),
              testing::EndsWith("name,game,rank,rating,deviation,matches\n"));
}

TEST_F(ConsoleLesson, AtATerminalAListIsShownAndChangedBeforeAnybodyIsMade) {
  const std::string list = File("7b.csv", "Sukunimi;Etunimi\nKing;Bob\nLi;Cy\nLi;Cy\nFox;Di\n");
  Console ada(server, "Ada", {"group", "7B", "--create", list},
              {.environment = teacher.AsHome(), .terminal = true});
  ada.Expect("no known header");
  for (const char* change : {"columns 2 1", "first 2", "skip 5", "name 2 Rob King"}) {
    ada.Expect("? [y/N]");
    ada.Type(change);
  }
  ada.Expect("Add 3 members? [y/N]");
  EXPECT_THAT(Teacher({"group"}), HasSubstr("You have no group."));
  ada.Type("y");
  ada.Expect("to be called Cy Li 2? [y/N]");
  ada.Type("n");
  EXPECT_EQ(ada.Wait(), 0);
  EXPECT_THAT(Teacher({"group", "7B"}),
              testing::ContainsRegex("Rounds *\n +1 +Cy Li +0 +0 *\n +1 +Rob King +0 +0 *\n$"));
}

TEST_F(ConsoleLesson, AScriptGivesItsChoicesAsFlagsAndIsToldWhoWasAdded) {
  const std::string list = File("7b.csv", "King,Bob\nLi,Cy\nFox,Di\n");
  EXPECT_THAT(Teacher({"group", "7B", "--create", list}, 1),
              HasSubstr("Use --columns, --first-row"));
  EXPECT_THAT(Teacher({"group", "7B", "--create", File("empty.csv", "")}, 1), HasSubstr("no name"));
  Teacher({"group", "7B", "--create", list, "--columns", "2,1", "--first-row", "1", "--skip-rows",
           "2,3"});
  EXPECT_THAT(Teacher({"group", "7B", "--add", list, "--columns", "2,1", "--first-row", "1",
                       "--row-name", "3=Diana Fox"}),
              HasSubstr("Added: Cy Li, Diana Fox\nSkipped, as members already: Bob King\n"));
}

TEST_F(ConsoleLesson, ABadLineOfPuzzlesIsNamed) {
  EXPECT_THAT(Teacher({"host", "countdown", "--puzzles", File("bad.txt", "1 2 = 3\nhello\n")}, 2),
              HasSubstr("line 2"));
}

TEST_F(ConsoleLesson, TheHostLetsInMutesRenamesAndRemovesAndTheScreenForgets) {
  Window ada(server, "Ada", {"host", "lock", "--approve"});
  const std::string code = ada.RoomCode();
  const TempFolder home;
  Console pupil(server, "Rude", {"join", code}, {.environment = home.AsHome()});
  pupil.Expect("Waiting for the host to let you in.");
  ada.See("Rude wants to join");
  ada.Enter("admit");
  pupil.Type("say nonsense");
  ada.See("Rude: nonsense");
  ada.Enter("chat off");
  pupil.Expect("Chat is off.");
  ada.Enter("handicap Rude 3 attempts 30 seconds");
  pupil.Expect("Rude gets 3 more attempts and 30 more seconds");
  ada.Enter("rename Rude to Bob");
  ada.See("now called Bob");
  ada.SeeNo("Rude");
  ada.Enter("mute bob");
  ada.See("Bob is muted.");
  ada.Enter("remove Bob");
  ada.See("The host removed a player.");
  EXPECT_THAT(ada.Text(), testing::AllOf(Not(HasSubstr("Bob")), Not(HasSubstr("nonsense"))));
  EXPECT_THAT(Printed(server.address(), "Robert", home, {"join", code}, 1),
              HasSubstr("this device"));
}

TEST_F(ConsoleLesson, APlayerOutlastsANewPortANewNameAndANewDevice) {
  const TempFolder data;
  const auto who = [&](const Server& at, const TempFolder& home, const std::string& name,
                       const Words& more = {}) {
    Words command = {"player"};
    command.insert(command.end(), more.begin(), more.end());
    const std::string output = Printed(at.address(), name, home, command);
    return output.substr(output.rfind(' '));
  };
  const std::string id = who(Server({"--data", data.path()}), teacher, "Bob");
  const Server moved({"--data", data.path()});
  EXPECT_EQ(who(moved, teacher, "Bob"), id);
  who(moved, teacher, "Bob", {"--rename", "Robert"});
  EXPECT_EQ(who(moved, teacher, "Robert"), id);
  const std::string code = CodeAfter(
      "Your passcode", Printed(moved.address(), "Robert", teacher, {"player", "--carry"}));
  const TempFolder other_device;
  EXPECT_EQ(who(moved, other_device, "", {"--login-code", code}), id);
  EXPECT_EQ(who(moved, other_device, "Robert"), id);
}

TEST_F(ConsoleLesson, ATokenIsNotSentToAStrangerWhoPassesOnTheServersProof) {
  const std::string real = Teacher({"player"});
  const Proxy stranger(server.address());
  EXPECT_NE(Printed(stranger.address(), "Ada", teacher, {"player"}), real);
  EXPECT_EQ(Teacher({"player"}), real);
}

TEST(ConsoleFamily, OneComputerGoesRoundBehindACover) {
  const Server server;
  Window window(server, "Ada",
                {"host", "lock", "--players", "Mum,Kit", "--rounds", "1", "--hints"});
  window.See("Pass the computer to Mum.");
  window.Enter("");
  window.See("Set your lock");
  window.Enter("0042");
  window.See("Press Enter to hide it");
  window.Enter("");
  window.See("Pass the computer to Kit.");
  EXPECT_THAT(window.Text(), Not(HasSubstr("lock")));
  window.Enter("");
  window.See("Attempt 1");
  window.Enter("1111");
  window.See("Attempt 2");
  window.Enter("1111");
  window.See("That was tried already");
  window.Enter("hint");
  window.See("Mum's lock has no");
  window.Enter("0042");
  window.See("Kit wins with 22 points.");
  window.See("Press Enter to play again");
  window.Enter("q");
  EXPECT_EQ(window.Wait(), 0);
}

TEST(ConsoleFamily, TheSetterWatchesTheTries) {
  ConsolePlayers players(2, {"lock"});
  players[0].Type("start");
  players[1].Expect("> Waiting for Ada.");
  players[0].Type("1234");
  players[1].Expect("> Attempt 1");
  players[1].Type("1122");
  players[0].Expect("1122: 1 exact, 1 misplaced");
}

TEST(ConsoleFamily, AnEventDoesNotBreakAHalfTypedLineInPlainMode) {
  const Server server;
  Window ada(server, "Ada", {"--plain", "host", "lock"});
  const std::string code = ada.Read(R"(Room (\w{4}):)");
  ada.See("> Wait");
  ada.Send("say helx");
  ada.Await("the typing", [&] { return ada.CursorRow() == "say helx"; });
  Console bob(server, "Bob", {"join", code});
  ada.See("\nBob joined.\n");
  ada.Await("the typing again", [&] { return ada.CursorRow() == "say helx"; });
  ada.Enter("\x7flo");
  bob.Expect("Ada: hello\n");
  ada.Enter("leave");
  EXPECT_EQ(ada.Wait(), 0);
  EXPECT_TRUE(ada.echoes());
}

TEST(ConsoleFamily, AReviewStaysOpenWhenTheNextRoundStarts) {
  const Server server;
  Window ada(server, "Ada",
             {"host", "lock", "--house", "--digits", "6", "--rounds", "2", "--pause-seconds", "2"});
  for (const char* line : {"start", "123456", "give up", "review"}) ada.Enter(line);
  ada.See("Codes still possible");
  ada.See("Round 2 of 2");
  ada.See("Codes still possible");
}

TEST(ConsoleFamily, TheTrickUndoesAWrongAnswerEvenTheLastAndShowsTheSum) {
  Process trick({.command = {Program("parlour"), "trick"}});
  trick.Send("n\nundo\ny\nn\nn\ny\nn\nundo\ny\nn\n");
  trick.Expect("Your number is 18");
  trick.Expect("Your number is 19\nThe yes lists begin 16 + 2 + 1 = 19.");
  EXPECT_EQ(trick.Wait(), 0);
}

}  // namespace
}  // namespace parlour::test
