// Every later release must find and read the token files of these.
#include "client/console/api/saved_login.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "tests/support/temp_folder.h"

namespace parlour::client {
namespace {

class TokenFileOfRelease1 : public testing::Test {
 protected:
  TokenFileOfRelease1() { setenv("XDG_STATE_HOME", state_.path().c_str(), 1); }
  ~TokenFileOfRelease1() override { unsetenv("XDG_STATE_HOME"); }

  void Write(const std::string& name, const char* text) {
    const auto folder = state_.path() / "parlour/players";
    std::filesystem::create_directories(folder);
    std::ofstream(folder / (name + ".player")) << text;
  }

 private:
  test::TempFolder state_;
};

TEST_F(TokenFileOfRelease1, OpensForANamedServer) {
  Write("826e47f5ee6862dce410f4133c2d04f5",
        "server 10.0.0.7:7952\nname Zoë\ntoken a1\nold_token b2\ngame BCDF\ngame KXTB\n");
  const SavedLogin saved = LoginFile({.address = {.host = "10.0.0.7"}}, "ZOË").saved();
  EXPECT_EQ(saved.token, "a1");
  EXPECT_THAT(saved.old_tokens, testing::ElementsAre("b2"));
  EXPECT_THAT(saved.games, testing::ElementsAre("BCDF", "KXTB"));
}

TEST_F(TokenFileOfRelease1, OpensForTlsAlone) {
  Write("ff4b9615a2ed17209fb0193100840a8d", "server attic:443\nname Ada\ntoken a1\ntls /ca.pem\n");
  const Address attic{.host = "attic", .port = 443};
  EXPECT_EQ(LoginFile({.address = attic, .tls = Tls()}, "Ada").saved().token, "a1");
  EXPECT_EQ(LoginFile({.address = attic}, "Ada").saved().token, "");
}

TEST_F(TokenFileOfRelease1, OpensForTheConsolesOwnServersOnAnyPort) {
  Write("ffcbb149b3b26c49aa20f462b2ca5d02",
        "server 127.0.0.1:4000\nname Ada\ntoken a1\nown loopback\n");
  Write("c261f69678c426b7a7c871157ae8b895",
        "server 127.0.0.1:4001\nname Ada\ntoken b2\nown network\n");
  const auto token_for = [](Reach own) {
    return LoginFile({.address = LocalAddress(), .own = own}, "Ada").saved().token;
  };
  EXPECT_EQ(token_for(Reach::kThisComputer), "a1");
  EXPECT_EQ(token_for(Reach::kNetwork), "b2");
}

}  // namespace
}  // namespace parlour::client
