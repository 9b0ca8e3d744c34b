// How a host gives others the address to open in a browser.
#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

#include "tests/e2e/discovery/lan.h"

namespace parlour::test {
namespace {

class BrowserLink : public Lan {
 protected:
  // Reads the QR code that a program has drawn in its terminal, as a phone would.
  std::string Scan(const Process& program) const {
    std::ofstream(hub->home().path() / "screen") << program.output();
    Process scanner(
        {.command = {"/usr/bin/python3", "-B", PARLOUR_SOURCE_DIR "/tests/support/scan_qr_code.py"},
         .input_file = hub->home().path() / "screen"});
    EXPECT_EQ(scanner.Wait(), 0) << scanner.output();
    return scanner.output();
  }
};

TEST_F(BrowserLink, WebServesTheNetworkOpensThePageAndShowsACodeToScan) {
  const auto folder = computer1->home().path();
  std::ofstream(folder / "xdg-open") << "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n";
  std::filesystem::permissions(folder / "xdg-open", std::filesystem::perms::owner_all);
  const std::string path = folder.string() + ":/usr/bin:/bin";
  Process& web = Parlour(*computer1, {"web"}, {.environment = {{"PATH", path}}, .terminal = true});
  web.Expect("http://10.7.0.1:7952");
  web.Expect("Leave this running");
  EXPECT_EQ(Scan(web), "http://10.7.0.1:7952\n");
  EXPECT_THAT(computer2->Run("curl -sS --noproxy '*' http://10.7.0.1:7952/"),
              testing::HasSubstr("<title>Parlour"));
  EXPECT_TRUE(Eventually([&] {
    std::string opened;
    std::ifstream(folder / "opened") >> opened;
    return opened.starts_with("http://127.0.0.1:7952/#owner=");
  }));
  web.Signal(SIGINT);
  EXPECT_EQ(web.Wait(), 0);
  AwaitLocalServerExit(*computer1);
}

TEST_F(BrowserLink, AStartingServerShowsACodeAndALobbyTheLinkToItsRoom) {
  Launch launch = computer1->Inside({Program("parlour-server")});
  launch.terminal = true;
  Process server(launch);
  server.Expect("others open in a browser: http://10.7.0.1:7952");
  server.Expect("\nready\n");
  EXPECT_EQ(Scan(server), "http://10.7.0.1:7952\n");
  Process& host = Parlour(*computer1, {"host", "lock"});
  const std::string code = host.LineAfter("Room ").substr(0, 4);
  host.Expect("In any browser:\n  http://10.7.0.1:7952/" + code);
}

}  // namespace
}  // namespace parlour::test
