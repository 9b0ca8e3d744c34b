// The lobby on the full screen: how to join, warnings, and who is there.
#include <gtest/gtest.h>

#include <csignal>
#include <string>

#include "tests/e2e/screen/window.h"

namespace parlour::test {
namespace {

TEST(ScreenLobby, AProjectorShowsTheCommandThatJoins) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock"});
  const std::string code = ada.RoomCode();
  Window projector(server, "Class", {"watch", code});
  projector.See("--server " + server.address() + " join " + code);
}

TEST(ScreenLobby, APasswordThatGuardsNothingIsWarnedOf) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock", "--password", "sesame"});
  ada.Read("ROOM CODE[^]*! This server has no password");
}

TEST(ScreenLobby, ALostPlayerIsMarkedOfflineAndThenAwayUntilTheyReturn) {
  const Server server({"--grace-seconds", "8"});  // A lost connection gets 5 s to reconnect.
  Window ada(server, "Ada", {"host", "lock"});
  const std::string code = ada.RoomCode();
  const TempFolder home;
  Window bob(server, "Bob", {"join", code}, home.AsHome());
  ada.See("2 PLAYERS");
  ada.Enter("say Hello");
  bob.See("Hello");  // Only a stream that has opened can be lost.
  bob.Signal(SIGKILL);
  ada.Read(R"(\? Bob +offline)");
  ada.Read("z Bob +away");
  const Window back(server, "Bob", {"join", code}, home.AsHome());
  ada.Read("│   Bob *\n");
}

}  // namespace
}  // namespace parlour::test
