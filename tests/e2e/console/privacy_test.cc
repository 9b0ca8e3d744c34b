// Private rooms, passwords, removal and TLS, as a player meets them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <optional>
#include <string>

#include "tests/support/console.h"

namespace parlour::test {
namespace {

void ExpectFailure(const std::string& address, const Words& words, const std::string& sentence) {
  Console console(address, "Eve", words);
  EXPECT_EQ(console.Wait(), 1);
  EXPECT_THAT(console.output(), testing::HasSubstr(sentence));
  EXPECT_EQ(console.Count("\n"), 1) << console.output();
}

TEST(ConsolePrivacy, APrivateRoomIsUnlistedButTheMenuJoinsItByCode) {
  ConsolePlayers players(1, {"lock", "--private"});
  Console bob(players.server(), "Bob", {});
  bob.Type("4");
  bob.Expect("No room is listed");
  bob.Type(players.code());
  players[0].Expect("Bob joined.");
}

TEST(ConsolePrivacy, ARoomsPasswordIsGivenByFlagAndNeverPrinted) {
  ConsolePlayers players(1, {"lock", "--room-password", "open sesame"});
  players[0].Expect("They will be asked for the room's password.");
  const std::string& address = players.server().address();
  ExpectFailure(address, {"join", players.code()}, "Give it with --room-password.");
  ExpectFailure(address, {"watch", players.code(), "--room-password", "x"}, "not the room's");
  ExpectFailure(address, {"join", players.code(), "--room-password", "\xE9"}, "not UTF-8");
  const Console bob(address, "Bob", {"watch", players.code(), "--room-password", "open sesame"});
  players[0].Expect("Bob is watching.");
  EXPECT_EQ(players[0].Count("sesame"), 0);
  EXPECT_EQ(Console(address, "Cy", {"host", "lock", "--room-password", ""}).Wait(), 2);
}

TEST(ConsolePrivacy, ATerminalIsAskedForEachPasswordWithoutEcho) {
  const Server server({"--password", "swordfish"});
  Console ada(server, "Ada", {"host", "lock", "--room-password", "sesame"},
              {.environment = {{"PARLOUR_PASSWORD", "swordfish"}}});
  const std::string code = ada.ReadRoomCode();
  ada.Expect("They will be asked for the server's password.");
  Console bob(server, "Bob", {"join", code}, {.terminal = true});
  for (const char* typed : {"sardine", "swordfish"}) {
    bob.Expect("The server's password: ");
    bob.Type(typed);
  }
  bob.Expect("The room's password: ");
  bob.Type("sesame");
  ada.Expect("Bob joined.");
  EXPECT_THAT(bob.output() + ada.output(),
              testing::Not(testing::ContainsRegex("sardine|swordfish|sesame")));

  Console cy(server, "Cy", {"join", code}, {.terminal = true});
  cy.Expect("The server's password: ");
  cy.Send("\x03");
  EXPECT_EQ(cy.Wait(), 128 + SIGINT);
  EXPECT_TRUE(cy.echoes());
}

TEST(ConsolePrivacy, AServersPasswordIsNeededEvenToListButOnlyOnce) {
  const Server server({"--password", "swordfish"});
  ExpectFailure(server.address(), {"rooms"}, "Give it with --password or PARLOUR_PASSWORD.");
  const TempFolder home;
  for (const Words& words : {Words{"rooms", "--password", "swordfish"}, {"rooms"}}) {
    EXPECT_EQ(Console(server, "Ada", words, {.environment = home.AsHome()}).Wait(), 0);
  }
}

TEST(ConsolePrivacy, OnlyTheHostRemovesAPlayerWhoThenStaysOut) {
  ConsolePlayers players(2, {"lock"});
  const TempFolder home;
  const Launch how{.environment = home.AsHome()};
  Console cy(players.server(), "Cy Young", {"join", players.code()}, how);
  players.AllExpect("Cy Young joined.");
  players[1].Type("remove Cy Young");
  players[1].Expect("Only the host");
  players[0].Type("/Remove cy young");
  EXPECT_EQ(cy.Wait(), 1);
  EXPECT_EQ(cy.Count("Your seat is kept."), 0);
  EXPECT_EQ(Console(players.server(), "Cy Young", {"join", players.code()}, how).Wait(), 1);
}

// A certificate authority, a certificate that it issued for 127.0.0.1, and a self-signed one.
class ConsoleTls : public testing::Test {
 protected:
  void SetUp() override {
    Certify("authority", {});
    Certify("issued",
            {"-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE",
             "-CA", File("authority.pem"), "-CAkey", File("authority.key")});
    Certify("own", {"-addext", "subjectAltName=IP:127.0.0.1"});
  }

  std::string File(const std::string& name) const { return folder.path() / name; }

  void Certify(const std::string& name, Words words) const {
    words.insert(words.begin(), {"openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt",
                                 "ec_paramgen_curve:prime256v1", "-subj", "/CN=" + name, "-keyout",
                                 File(name + ".key"), "-out", File(name + ".pem")});
    Process openssl({.command = words});
    ASSERT_EQ(openssl.Wait(), 0) << openssl.output();
  }

  const std::string& Serve(const std::string& name) {
    return server
        .emplace(Words{"--tls-cert", File(name + ".pem"), "--tls-key", File(name + ".key")})
        .address();
  }

  TempFolder folder;
  std::optional<Server> server;
};

TEST_F(ConsoleTls, TheInvitationCarriesTheAuthorityToTrust) {
  Console ada(Serve("issued"), "Ada", {"host", "lock"},
              {.environment = {{"PARLOUR_TLS_CA", File("authority.pem")}}});
  const std::string command = Program("parlour") + ada.LineAfter("  parlour") + " --name Bob";
  const Process bob({.command = {"sh", "-c", "exec " + command}, .environment = folder.AsHome()});
  ada.Expect("Bob joined.");
}

TEST_F(ConsoleTls, TheServersOwnCertificateCanBeTrustedWhoeverSignedIt) {
  for (const std::string name : {"own", "issued"}) {
    Console console(Serve(name), "Ada", {"rooms", "--tls-ca", File(name + ".pem")});
    EXPECT_EQ(console.Wait(), 0) << console.output();
  }
}

TEST_F(ConsoleTls, EachMismatchIsNamed) {
  const Server plain;
  ExpectFailure(plain.address(), {"rooms", "--tls"}, "does not answer in TLS");
  const std::string address = Serve("own");
  ExpectFailure(address, {"rooms"}, "uses TLS. Add --tls");
  ExpectFailure(address, {"rooms", "--tls"}, "is not trusted");
  ExpectFailure(address, {"rooms", "--tls-ca", File("authority.pem")}, "is not trusted");
  ExpectFailure(Serve("authority"), {"rooms", "--tls-ca", File("authority.pem")},
                "is not for 127.0.0.1");
}

TEST_F(ConsoleTls, AFileThatIsNoCertificateIsNamed) {
  const std::string address = Serve("own");
  std::ofstream(File("cut.pem")) << "-----BEGIN CERTIFICATE-----\nMIIB\n";
  ExpectFailure(address, {"rooms", "--tls-ca", File("none.pem")}, "none.pem: No such file");
  ExpectFailure(address, {"rooms", "--tls-ca", File("own.key")}, "holds no PEM certificate");
  ExpectFailure(address, {"rooms", "--tls-ca", File("cut.pem")}, "cut.pem is damaged");
}

}  // namespace
}  // namespace parlour::test
