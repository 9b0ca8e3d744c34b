// When joining is refused, a player at a terminal is prompted again, but a script fails.
#include <gtest/gtest.h>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

TEST(AskingAgain, AWrongCodeAndATakenNameAreEachAskedFor) {
  Party party(1, {"lock"});
  Console guest(party.server(), "Ada", {"join", "AAAA"}, {.terminal = true});
  guest.Expect("There is no room");
  guest.Expect("Room code");
  guest.Type(party.code());
  guest.Expect("already called Ada");
  guest.Type(std::string(40, 'B'));
  guest.Type("Bob");
  party[0].Expect("Bob joined.");
}

TEST(AskingAgain, AFullRoomCanBeWatchedOrTriedAgain) {
  Party party(2, {"lock", "--seats", "2"});
  Console cy(party.server(), "Cy", {"join", party.code()}, {.terminal = true});
  cy.Expect("is full");
  cy.Expect("1  Watch");
  cy.Type("1");
  party[0].Expect("Cy is watching.");

  Console di(party.server(), "Di", {"join", party.code()}, {.terminal = true});
  di.Expect("2  Try again");
  party[1].Type("leave");
  party[0].Expect("Bob left.");
  di.Type("2");
  party[0].Expect("Di joined.");
}

TEST(AskingAgain, ARoomClosedToNewcomersCanBeTriedOnceItOpens) {
  Party party(1, {"lock"});
  party[0].Type("close");
  party[0].Expect("to newcomers");
  Console bob(party.server(), "Bob", {"join", party.code()}, {.terminal = true});
  bob.Expect("1  Try again, once the host has opened the room");
  party[0].Type("open");
  party[0].Expect("to newcomers");
  bob.Type("");
  party[0].Expect("Bob joined.");
}

TEST(AskingAgain, AScriptFailsInstead) {
  Party party(1, {"lock", "--seats", "1"});
  EXPECT_EQ(Console(party.server(), "Bob", {"join", "AAAA"}).Wait(), 1);
  EXPECT_EQ(Console(party.server(), "Bob", {"join", party.code()}).Wait(), 1);
  EXPECT_EQ(Console(party.server(), "Ada", {"watch", party.code()}).Wait(), 1);
}

TEST(MenuAlone, EachGameCanBePlayedAgainstABotOfAChosenLevel) {
  const Server server;
  for (const std::string game : {"1", "2", "3"}) {
    Console player(server, "Ada", {});
    player.Send(game + "\n2\n3\n1\n");
    player.Expect("Room ");
    player.Expect("Hard bot");
    player.Expect("Round 1 of");
  }
}

}  // namespace
}  // namespace parlour::test
