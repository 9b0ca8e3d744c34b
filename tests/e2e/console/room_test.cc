// What `parlour` does around the games: terminals, pipes, the menu and failures.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ConsoleSecret, ItIsNotEchoedEvenWhenRetyped) {
  ConsolePlayers players(2, {"lock"}, {.terminal = true});
  players[0].Type("start");
  players[0].Expect("> Choose your secret");
  players[0].Type("8-6-5");
  players[0].Expect("This lock has 4 digits, and you gave 3.");
  players[0].Type("8-6-5-7");
  players[0].Expect("Ada has set the lock.");
  players[0].Type("say visible");
  players[0].Expect("say visible\n");
  players[0].Expect("Ada: visible");
  EXPECT_THAT(players[0].output(), Not(HasSubstr("8-6-5")));
}

TEST(ConsoleSecret, HalfOfOneIsDroppedWhenTheClockOvertakesIt) {
  ConsolePlayers players(2, {"lock", "--choose-seconds", "2"}, {.terminal = true});
  players[0].Type("start");
  players[0].Expect("> Choose your secret");
  players[0].Send("8-6");
  players[0].Expect("has set the lock.");
  players[0].Type("say too slow");
  players[1].Expect("Ada: too slow");
}

TEST(ConsoleSecret, CtrlCExitsWithoutAskingAndRestoresTheEcho) {
  ConsolePlayers players(2, {"number", "--mode", "higher-lower"}, {.terminal = true});
  players[0].Type("start");
  players[0].Expect("> Choose your secret");
  EXPECT_FALSE(players[0].echoes());
  players[0].Send("\x03");
  EXPECT_EQ(players[0].Wait(), 130);
  EXPECT_TRUE(players[0].echoes());
  players[0].Expect("Your seat is kept.");
  players[1].Expect("Ada lost the connection.");
}

TEST(ConsoleSecret, ASpectatorSeesNoDigitsUntilTheRoundEnds) {
  ConsolePlayers players(2, {"lock"});
  Console spectator(players.server(), "Di", {"watch", players.code()});
  players[0].Expect("Di is watching.");
  players[0].Send("start\n865713\n8657\n");
  players[1].Expect("> Attempt 1");
  players[1].Type("8675");
  spectator.Expect("Bob made attempt 1.");
  spectator.Type("board");
  spectator.Expect("Bob has made 1 attempt.");
  EXPECT_THAT(spectator.output(), Not(testing::ContainsRegex("8657|8675")));
  players[1].Type("give up");
  spectator.Expect("8675  2 exact, 2 misplaced");
}

TEST(ConsoleKeypad, AFrozenKeypadWorksAgainOnceTheSetterAllowsIt) {
  ConsolePlayers players(2, {"lock", "--digits", "2", "--keypad-only", "--attempt-limit", "1"});
  players[0].Send("start\n07\n");
  players[1].Expect("> Attempt 1 of 1");
  players[1].Send("enter 0\ntry\n");
  players[0].Expect("> Allow Bob more attempts");
  players[0].Type("allow 3");
  players[1].Expect("> Attempt 2 of 4");
  players[1].Send("clear\n0\n7\ntry\n");
  players.AllExpect("Bob opened the lock");
}

TEST(ConsoleOutput, ATerminalGetsLongLinesBrokenBetweenWords) {
  ConsolePlayers players(1, {"lock"}, {.terminal = true});
  players[0].Type("say " + std::string(65, 'a') + " Bob left.");
  players[0].Expect("[host] Ada: " + std::string(65, 'a') + "\n  Bob left.\n");
}

TEST(ConsoleOutput, APlayerIsWarnedBeforeTheTimeIsUp) {
  ConsolePlayers players(1, {"countdown", "--seconds", "12"});
  players[0].Type("start");
  EXPECT_THAT(players[0].Expect("10 seconds left."), Not(HasSubstr("The round is over.")));
}

TEST(ConsoleInput, LinesFromAPipeOrAFileAreAllPlayedInOrderBeforeItsEnd) {
  const Server server;
  const TempFolder folder;
  const std::string script = "start\r\nn\ny\nn\nn\ny\n/say done";
  std::ofstream(folder.path() / "script") << script;
  Console from_file(server, "Ada", {"host", "number"}, {.input_file = folder.path() / "script"});
  Console from_pipe(server, "Ada", {"host", "number"});
  from_pipe.Send(script);
  from_pipe.CloseInput();
  for (Console* console : {&from_file, &from_pipe}) {
    console->Expect("The number was 9.");
    console->Expect("Ada: done\n");
    EXPECT_EQ(console->Wait(), 0);
  }
}

TEST(ConsoleInput, ItsEndInALobbyQuitsCleanlyAndGivesUpTheSeat) {
  ConsolePlayers players(2, {"countdown"}, {.terminal = true});
  players[1].CloseInput();
  EXPECT_EQ(players[1].Wait(), 0);
  players[0].Expect("Bob left.");
  for (const Words& command : {Words{}, {"host", "lock"}, {"join", players.code()}, {"trick"}}) {
    Console console(players.server(), "Cy", command, {.input_file = "/dev/null"});
    EXPECT_EQ(console.Wait(), 0) << console.output();
  }
}

TEST(ConsoleInput, AClosedOneCountsAsEmpty) {
  const Server server;
  Process console({.command = {"sh", "-c", R"(exec "$0" host lock --server "$1" <&-)",
                               Program("parlour"), server.address()},
                   .environment = server.home().AsHome()});
  EXPECT_EQ(console.Wait(), 0);
}

TEST(ConsoleInput, AnEndlessLineIsRefusedAndPlayGoesOn) {
  ConsolePlayers players(1, {"countdown"});
  players[0].Send("start\n" + std::string(1'000'000, '1') + "\npass\n");
  players[0].Expect("Ada passed.");
  EXPECT_THAT(players[0].output(), Not(HasSubstr("Ada answered")));
}

TEST(ConsoleMenu, TwoPlayersAreOfferedADuelFirstAndMeetByPressingEnter) {
  const Server server;
  Console host(server, "Ada", {});
  host.Send("1\n3\n");
  host.Expect("  1  Duel");
  host.Send("\n\n");
  const std::string code = host.ReadRoomCode();
  EXPECT_THAT(host.output(), HasSubstr("Lock duel"));
  Console guest(server, "ada", {});
  guest.Send("4\nAAAA\n" + code +
             "\nBob\n");  // A wrong code and a taken name are both asked for again.
  host.Expect("Bob joined.");
  host.Type("start");
  guest.Expect("> Choose your secret");
  guest.Type("leave");
  guest.Expect("What would you like to do?");
  guest.Type("q");
  EXPECT_EQ(guest.Wait(), 0);
}

TEST(ConsoleMenu, APlayerAloneIsPlayingAfterTwoAnswers) {
  const Server server;
  Console player(server, "Ada", {});
  player.Send("seven\n1\n1\nrules\nhelp\n");
  player.Expect("> Attempt 1 of 12");
  player.Expect("misplaced");
  player.Expect("give up");
}

TEST(ConsoleCommands, TheLobbyPrintsACommandThatJoinsIt) {
  ConsolePlayers players(1, {"lock"});
  const TempFolder home;
  const std::string command = Program("parlour") + players[0].LineAfter("  parlour");
  const Launch launch{.command = {"sh", "-c", "exec " + command}, .environment = home.AsHome()};
  const Process first(launch);
  players[0].Expect("> 2 players are here.");
  const Process namesake(launch);
  players[0].Expect(" 2 joined.");
}

TEST(ConsoleCommands, RoomsAreListedForPeopleAndAsJson) {
  ConsolePlayers players(2, {"lock", "--digits", "010"});
  Console table(players.server(), "Di", {"rooms"});
  EXPECT_EQ(table.LineAfter(players.code()),
            "  Lock, 10 digits from 0 to 9  Ada   2        waiting");
  Process listing({.command = {Program("parlour"), "rooms", "--json"},
                   .environment = {{"PARLOUR_SERVER", players.server().address()},
                                   {"http_proxy", "http://" + players.server().address()}}});
  ASSERT_EQ(listing.Wait(), 0);
  const auto room = nlohmann::json::parse(listing.output());
  EXPECT_EQ(room["code"], players.code());
  EXPECT_EQ(room["player_count"], 2);
  EXPECT_EQ(room["host"]["name"], "Ada");
}

TEST(ConsoleCommands, AListOfRoomsThatIsLostIsAFailure) {
  ConsolePlayers players(1, {"lock"});
  Process listing({.command = {"sh", "-c", R"(exec "$0" rooms --json --server "$1" >/dev/full)",
                               Program("parlour"), players.server().address()}});
  EXPECT_EQ(listing.Wait(), 1);
}

TEST(ConsoleCommands, ARefusalExitsWithOneAndWrongUsageWithTwo) {
  ConsolePlayers players(1, {"lock"});
  const auto status = [&](const Words& words) {
    return Console(players.server(), "Ada", words).Wait();
  };
  EXPECT_EQ(status({"join", "AAAA"}), 1);
  EXPECT_EQ(status({"join", players.code()}), 1);
  EXPECT_EQ(status({"host", "lock", "--digits", "13"}), 1);
  for (const Words& words : {Words{"host"},
                             {"host", "chess"},
                             {"join"},
                             {"dance"},
                             {"host", "lock", "number"},
                             {"host", "lock", "--digits", "x"},
                             {"host", "lock", "--mode", "1"},
                             {"host", "lock", "--lan"}}) {
    EXPECT_EQ(status(words), 2) << words.back();
  }
  EXPECT_EQ(status({"host", "lock", "--help"}), 0);
}

TEST(ConsoleFailure, CtrlCGetsOutEvenWhenTheServerHasStalled) {
  ConsolePlayers players(1, {"lock"});
  players[0].Type("say here");
  players[0].Expect("Ada: here");
  players.server().process().Signal(SIGSTOP);
  players[0].Type("start");
  players[0].Signal(SIGINT);
  EXPECT_EQ(players[0].Wait(), 130);
}

TEST(ConsoleFailure, ALostOrMissingServerIsNamed) {
  ConsolePlayers players(1, {"lock"});
  players[0].Send("say here\nwho\n");
  players[0].Expect("In room ");  // The chat call has returned, so input is being read again.
  players.server().process().Signal(SIGKILL);
  players.server().process().Wait();
  players[0].Expect(players.server().address() + " is lost. Reconnecting");
  players[0].Type("leave");
  players[0].Expect("Your seat is kept.");
  EXPECT_EQ(players[0].Wait(), 0);
  for (const Words& command : {Words{"rooms"}, {"host", "lock"}, {"join", "BCDF"}}) {
    Console console(players.server(), "Ada", command);
    console.Expect("No Parlour server answered at " + players.server().address());
    console.Expect("parlour-server");
    EXPECT_EQ(console.Wait(), 1);
  }
}

}  // namespace
}  // namespace parlour::test
