// When joining is refused, a player at a terminal is prompted again, but a script fails.
#include <gtest/gtest.h>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

TEST(AskingAgain, AWrongCodeAndATakenNameAreEachAskedFor) {
  ConsolePlayers players(1, {"lock"});
  Console guest(players.server(), "Ada", {"join", "AAAA"}, {.terminal = true});
  guest.Expect("There is no room");
  guest.Expect("Room code");
  guest.Type(players.code());
  guest.Expect("already called Ada");
  guest.Type(std::string(40, 'B'));
  guest.Type("Bob");
  players[0].Expect("Bob joined.");
}

TEST(AskingAgain, AFullRoomCanBeWatchedOrTriedAgain) {
  ConsolePlayers players(2, {"lock", "--seats", "2"});
  Console cy(players.server(), "Cy", {"join", players.code()}, {.terminal = true});
  cy.Expect("is full");
  cy.Expect("1  Watch");
  cy.Type("1");
  players[0].Expect("Cy is watching.");

  Console di(players.server(), "Di", {"join", players.code()}, {.terminal = true});
  di.Expect("2  Try again");
  players[1].Type("leave");
  players[0].Expect("Bob left.");
  di.Type("2");
  players[0].Expect("Di joined.");
}

TEST(AskingAgain, ARoomClosedToNewcomersCanBeTriedOnceItOpens) {
  ConsolePlayers players(1, {"lock"});
  players[0].Type("close");
  players[0].Expect("to newcomers");
  Console bob(players.server(), "Bob", {"join", players.code()}, {.terminal = true});
  bob.Expect("1  Try again, once the host has opened the room");
  players[0].Type("open");
  players[0].Expect("to newcomers");
  bob.Type("");
  players[0].Expect("Bob joined.");
}

TEST(AskingAgain, AScriptFailsInstead) {
  ConsolePlayers players(1, {"lock", "--seats", "1"});
  EXPECT_EQ(Console(players.server(), "Bob", {"join", "AAAA"}).Wait(), 1);
  EXPECT_EQ(Console(players.server(), "Bob", {"join", players.code()}).Wait(), 1);
  EXPECT_EQ(Console(players.server(), "Ada", {"watch", players.code()}).Wait(), 1);
}

TEST(MenuAlone, EachGameCanBePlayedAgainstABotOfAChosenLevel) {
  const Server server;
  for (const std::string game : {"1", "2", "3"}) {
    Console player(server, "Ada", {});
    player.Send(game + "\n2\n3\n1\n" + (game == "3" ? "1\n" : ""));
    player.Expect("Room ");
    player.Expect("Hard bot");
    player.Expect("Round 1 of");
  }
}

}  // namespace
}  // namespace parlour::test
