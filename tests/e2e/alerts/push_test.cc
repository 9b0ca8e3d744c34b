// Push messages from the real server to the real ntfy, on loopback.
#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "tests/e2e/alerts/watched_lock.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

class Push : public testing::Test {
 protected:
  void SetUp() override {
    PARLOUR_SKIP_UNLESS(Process({.command = {"sh", "-c", "command -v ntfy"}}).Wait() == 0,
                        "ntfy is not installed.");
    std::ofstream(config) << "{}\n";
  }

  // Overrides the machine's ntfy settings, so that it never forwards to an upstream server.
  Launch Ntfy(const std::string& verb, const Flags& words) const {
    Launch launch{.command = {"ntfy", verb, "--config", config}, .environment = home.AsHome()};
    launch.command.insert(launch.command.end(), words.begin(), words.end());
    launch.environment["NTFY_UPSTREAM_BASE_URL"] = "";
    launch.environment["NTFY_PASSWORD"] = "swordfish";
    launch.environment["NO_PROXY"] = "127.0.0.1";
    return launch;
  }

  void Serve() {
    ntfy.emplace(Ntfy("serve", {"--listen-http", address}));
    ntfy->Expect("Listening on");
  }

  std::vector<std::string> Messages(Flags words = {}) const {
    words.insert(words.end(), {"--poll", url + "/adas-lock"});
    Process poll(Ntfy("subscribe", words));
    EXPECT_EQ(poll.Wait(), 0) << poll.output();
    std::vector<std::string> messages;
    std::istringstream lines(poll.output());
    for (std::string line; std::getline(lines, line);) {
      messages.push_back(WithoutKey(nlohmann::json::parse(line).at("message")));
    }
    return messages;
  }

  TempFolder home;
  std::string config = home.path() / "ntfy.yml";
  std::string address = fmt::format("127.0.0.1:{}", FreePort());
  std::string url = "http://" + address;
  std::optional<Process> ntfy;
};

TEST_F(Push, ReachesTheOwnersTopicWordForWordEvenIfNtfyStartsLate) {
  WatchedLock lock({"--ntfy-url", url}, kAdasTopic);
  const std::string first = lock.RunOut();
  lock.AwaitLog("A push message was not sent");
  Serve();
  lock.AwaitLog("A push message was sent");
  const std::string second = lock.Open();
  lock.AwaitLog("A push message was sent");
  EXPECT_THAT(Messages(), testing::ElementsAre(first, second));
  EXPECT_THAT(lock.server.process().output(), testing::Not(testing::HasSubstr("adas-lock")));
}

TEST_F(Push, TheTopicsThatNtfyRefusesAreRefusedWhenThePlayerChoosesThem) {
  Serve();
  WatchedLock lock({"--ntfy-url", url}, kAdasTopic);
  for (const std::string topic : {"account", "app", "docs", "file", "login", "metrics", "settings",
                                  "signup", "static", "v1"}) {
    Process curl({{"curl", "--silent", "--noproxy", "*", "-d",
                   nlohmann::json{{"topic", topic}}.dump(), url}});
    curl.Expect("not allowed");
    EXPECT_THAT([&] { lock.SendAlertsTo("topic: '" + topic + "'"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("keeps the topic")));
  }
}

TEST_F(Push, APrivateAuthorityIsTrustedOnceSslCertFileNamesIt) {
  const std::string certificate = home.path() / "cert.pem";
  const std::string key = home.path() / "key.pem";
  ASSERT_EQ(
      Process({{"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=ntfy",
                "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate}})
          .Wait(),
      0);
  const std::string secure = fmt::format("127.0.0.1:{}", FreePort());
  ntfy.emplace(Ntfy("serve", {"--listen-http", address, "--listen-https", secure, "--cert-file",
                              certificate, "--key-file", key}));
  ntfy->Expect("Listening on");
  const Flags flags = {"--ntfy-url", "https://" + secure, "--data", home.path() / "data"};
  std::string text;
  {
    WatchedLock lock(flags, kAdasTopic);
    text = lock.Open();
    lock.AwaitLog("certificate");
  }
  Launch launch{.command = {Program("parlour-server"), "--listen", "127.0.0.1:0"},
                .environment = {{"SSL_CERT_FILE", certificate}}};
  launch.command.insert(launch.command.end(), flags.begin(), flags.end());
  Process(launch).Expect("A push message was sent");
  EXPECT_THAT(Messages(), testing::ElementsAre(text));
}

TEST_F(Push, AClosedNtfyNeedsTheRightToken) {
  std::ofstream(config) << "auth-default-access: deny-all\nauth-file: " << home.path() / "users.db";
  Serve();
  ASSERT_EQ(Process(Ntfy("user", {"add", "--role=admin", "parlour"})).Wait(), 0);
  const std::string token =
      "tk_" + Process(Ntfy("token", {"add", "parlour"})).LineAfter("tk_").substr(0, 29);

  WatchedLock stranger({"--ntfy-url", url, "--ntfy-token", "tk_" + std::string(29, 'x')},
                       kAdasTopic);
  stranger.RunOut();
  stranger.AwaitLog("dropped: the provider refused it with HTTP 401");

  WatchedLock lock({"--ntfy-url", url, "--ntfy-token", token}, kAdasTopic);
  const std::string text = lock.Open();
  lock.AwaitLog("A push message was sent");
  EXPECT_THAT(Messages({"--token", token}), testing::ElementsAre(text));
}

}  // namespace
}  // namespace parlour::test
