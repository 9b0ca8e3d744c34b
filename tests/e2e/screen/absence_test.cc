// A console whose player is slow, suspends it or comes back.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/e2e/screen/window.h"
#include "tests/support/console.h"

namespace parlour::test {
namespace {

Words TwoHouseLocks() {
  return {"host", "lock", "--house", "--rounds", "2", "--pause-seconds", "600"};
}

TEST(ConsoleAbsence, AGuessThatWasBegunInOneRoundIsNotPlayedInTheNext) {
  const Server server;
  Console ada(server, "Ada", TwoHouseLocks());
  const std::string code = ada.ReadRoomCode();
  Window bob(server, "Bob", {"join", code});
  Console cy(server, "Cy", {"join", code}, {.terminal = true});
  bob.See("3 PLAYERS");
  ada.Type("start");
  bob.See("12 attempts left");
  bob.Send("1234");
  bob.SeeTyped("1234");
  cy.Expect("> Attempt 1");
  cy.Send("5678");
  cy.Expect("5678");
  ada.Send("end\nnext\nnext\n");
  ada.Expect("The round has already begun.");
  bob.See("Round 2 of 2");
  cy.Expect("Round 2 of 2");
  bob.Enter("");
  cy.Type("");
  bob.See("A new round began while you typed that");
  cy.Expect("A new round began while you typed that");
  bob.Enter("1234");
  bob.See("11 attempts left");
}

TEST(ConsoleAbsence, ASuspendedConsoleIsAwayAndIsToldWhatItMissed) {
  const Server server({"--grace-seconds", "1"});
  Console ada(server, "Ada", {"host", "lock", "--house", "--rounds", "1"});
  Window shell({"sh", "-i"}, {});
  shell.Enter(fmt::format("'{}' --server {} --name Bob join {}", Program("parlour"),
                          server.address(), ada.ReadRoomCode()));
  shell.See("2 PLAYERS");
  shell.Send("\032");
  shell.See("Stopped");
  ada.Expect("Bob is away");
  ada.Send("start\ngive up\n");
  ada.Expect("This match does not count for your rating.");
  shell.Enter("fg");
  shell.See("The match is over");
  ada.Expect("Bob is back");
}

TEST(ConsoleAbsence, APlayerWhoComesBackAfterTheMatchIsToldItsResult) {
  const Server server({"--grace-seconds", "1"});
  const TempFolder home;
  Console ada(server, "Ada", {"host", "lock", "--house", "--rounds", "1"});
  const Words join = {"join", ada.ReadRoomCode()};
  {
    Console bob(server, "Bob", join, {.environment = home.AsHome()});
    ada.Expect("Bob joined");
    bob.Expect("> Wait");
    ada.Send("start\ngive up\n");
    bob.Expect("> Attempt 1");
    bob.Signal(SIGKILL);
  }
  ada.Expect("Bob is away");
  ada.Type("go on");
  ada.Expect("This match was rated.");
  Console bob(server, "Bob", join, {.environment = home.AsHome()});
  bob.Expect("The match is over.");
  bob.Expect("This match was rated.");
}

}  // namespace
}  // namespace parlour::test
