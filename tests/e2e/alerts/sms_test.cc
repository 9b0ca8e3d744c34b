// SMS from the real server to a fake Twilio.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "server/store/sqlite.h"
#include "tests/e2e/alerts/watched_lock.h"

namespace parlour::test {
namespace {

using std::chrono::seconds;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::Not;
using testing::Pair;

const std::vector<FakeProvider::Fault> kHangsOnce(1);

std::vector<std::string> Delivered(const FakeProvider& twilio) {
  std::vector<std::string> texts;
  for (const auto& request : twilio.requests()) {
    if (request.status == 201) texts.push_back(WithoutKey(request.form.at("Body")));
  }
  return texts;
}

void StopCleanly(Server& server) {
  server.process().Signal(SIGTERM);
  ASSERT_EQ(server.process().Wait(), 0);
}

// Simulates the passing of time by editing the database of a stopped server.
void Backdate(const TempFolder& data, const std::string& sql) {
  store::Database(data.path() / "parlour.db", SQLITE_OPEN_READWRITE).Script(sql);
}

TEST(Sms, TellsTheOwnerOfRunningOutAndOfOpeningButNeverTheCombination) {
  const FakeProvider twilio;
  WatchedLock lock(SmsFlags(twilio.url() + "/"), kAdasPhone);
  const std::vector texts{lock.RunOut(), lock.Open()};
  auto form = twilio.Await(2)[0].form;
  form["Body"] = WithoutKey(form["Body"]);
  EXPECT_THAT(form, ElementsAre(Pair("Body", texts[0]), Pair("From", "+447700900000"),
                                Pair("To", "+447700900123")));
  EXPECT_EQ(Delivered(twilio), texts);
  EXPECT_THAT(Delivered(twilio), testing::Each(Not(ContainsRegex("7.*3.*9.*5.*8.*6"))));
}

TEST(Sms, IsRetriedAfterAServerErrorWithWaitsThatDouble) {
  const FakeProvider twilio({{.status = 500}, {.status = 503}});
  WatchedLock lock(SmsFlags(twilio.url()), kAdasPhone);
  const std::string text = lock.Open();
  const auto requests = twilio.Await(3);
  EXPECT_GE(requests[1].at - requests[0].at, std::chrono::milliseconds(990));
  EXPECT_GE(requests[2].at - requests[1].at, std::chrono::milliseconds(1'990));
  EXPECT_THAT(Delivered(twilio), ElementsAre(text));
}

TEST(Sms, AllWaitAsLongAsRetryAfterSays) {
  const FakeProvider twilio({{429, "Retry-After: 2\r\n"}});
  WatchedLock lock(SmsFlags(twilio.url()), kAdasPhone);
  const std::vector texts{lock.RunOut(), lock.Open()};
  const auto requests = twilio.Await(3);
  EXPECT_GE(requests[1].at - requests[0].at, seconds(2));
  EXPECT_THAT(Delivered(twilio), testing::UnorderedElementsAreArray(texts));
}

TEST(Sms, AllWaitAfterA429WithNoRetryAfter) {
  const FakeProvider twilio({{.status = 429}, {.status = 201}});
  WatchedLock lock(SmsFlags(twilio.url()), kAdasPhone);
  const std::vector texts{lock.RunOut(), lock.Open()};
  const auto requests = twilio.Await(3);
  EXPECT_GE(requests[1].at - requests[0].at, seconds(5));
  EXPECT_GE(requests[2].at - requests[1].at, seconds(5));
  EXPECT_THAT(Delivered(twilio), testing::UnorderedElementsAreArray(texts));
}

TEST(Sms, IsSentWithAnApiKeyAndASendersName) {
  const FakeProvider twilio;
  Flags flags = SmsFlags(twilio.url(), {"--twilio-api-key", kApiKey});
  *std::next(std::ranges::find(flags, "--twilio-auth-token")) = kApiSecret;
  *std::next(std::ranges::find(flags, "--twilio-from")) = "Oak-Hill";
  WatchedLock lock(flags, kAdasPhone);
  lock.Open();
  EXPECT_EQ(twilio.Await(1)[0].status, 201);
  EXPECT_EQ(twilio.requests()[0].form.at("From"), "Oak-Hill");
}

TEST(Sms, IsRetriedUntilAProviderThatWasDownIsBack) {
  const int port = FreePort();
  WatchedLock lock(SmsFlags(fmt::format("http://127.0.0.1:{}", port)), kAdasPhone);
  const std::string text = lock.Open();
  lock.AwaitLog("An SMS was not sent");
  const FakeProvider twilio({}, port);
  EXPECT_EQ(twilio.Await(1)[0].form.at("Body"), text);
}

TEST(Sms, IsDroppedIfRefusedOrRedirectedAndTheLogKeepsItPrivate) {
  const FakeProvider elsewhere;
  const FakeProvider twilio({{400}, {307, "Location: " + elsewhere.url() + "/\r\n"}, {500}});
  WatchedLock lock(SmsFlags(twilio.url()), kAdasPhone);
  lock.RunOut();
  lock.AwaitLog("dropped: the provider refused it with HTTP 400, error code 20400.");
  lock.RunOut();
  lock.AwaitLog("dropped: the provider refused it with HTTP 307");
  const std::string text = lock.Open();
  lock.AwaitLog("An SMS was sent");  // A second later, when any other retry would have been due.
  EXPECT_EQ(twilio.requests().size(), 4);
  EXPECT_THAT(Delivered(twilio), ElementsAre(text));
  EXPECT_THAT(elsewhere.requests(), testing::IsEmpty());
  StopCleanly(lock.server);
  EXPECT_THAT(lock.server.process().output(),
              Not(ContainsRegex(fmt::format("7700|Bob|your lock|{}|{}", kAuthToken, kAccountSid))));
}

TEST(Sms, SurvivesACrashSealedAndIsNotRepeatedOnceSent) {
  const TempFolder data;
  const FakeProvider twilio(kHangsOnce);
  WatchedLock lock(SmsFlags(twilio.url(), {"--data", data.path()}), kAdasPhone);
  const std::string first = lock.RunOut();
  twilio.Await(1);
  for (const auto& file : std::filesystem::directory_iterator(data.path())) {
    std::ostringstream bytes;
    bytes << std::ifstream(file.path()).rdbuf();
    EXPECT_FALSE(bytes.view().find("7700900123") != std::string::npos) << file;
    EXPECT_FALSE(bytes.view().find("parlour allow") != std::string::npos) << file;
  }
  lock.server.Restart();
  twilio.Await(2);
  ASSERT_TRUE(Eventually([&] { return lock.server.process().Count("An SMS was sent") == 1; }));
  lock.server.Restart();
  const std::string second = lock.Open();
  twilio.Await(3);
  EXPECT_THAT(Delivered(twilio), ElementsAre(first, second));
}

TEST(Sms, AProviderThatHangsHoldsUpNoMoveNoPushAndNoStop) {
  const FakeProvider twilio(kHangsOnce);
  const FakeProvider ntfy;
  WatchedLock lock(SmsFlags(twilio.url(), {"--ntfy-url", ntfy.url()}), kAdasPhone);
  std::vector texts{lock.RunOut()};
  twilio.Await(1);
  for (int move = 0; move < 5; ++move) texts.push_back(lock.RunOut());
  lock.SendAlertsTo(kAdasTopic);
  lock.Open();
  ntfy.Await(1);
  const auto asked_to_stop = std::chrono::steady_clock::now();
  StopCleanly(lock.server);
  EXPECT_LT(std::chrono::steady_clock::now() - asked_to_stop, seconds(20));  // The timeout is 30.
  EXPECT_EQ(twilio.requests().size(), 1);
  lock.server.Restart();
  twilio.Await(texts.size() + 1);
  EXPECT_EQ(Delivered(twilio), texts);
}

TEST(Sms, ItsLinkAllowsMoreAttemptsWithoutAToken) {
  const FakeProvider twilio;
  WatchedLock lock(SmsFlags(twilio.url(), {"--public-url", "https://games.example.org/"}),
                   kAdasPhone);
  lock.Freeze();
  twilio.Await(1);
  const std::string text = twilio.requests().front().form.at("Body");
  EXPECT_THAT(text, testing::HasSubstr(" or open https://games.example.org/allow#"));
  const std::string key = text.substr(text.find('#') + 1);
  EXPECT_THROW(lock.AllowByLink(key.substr(0, 4) + std::string(20, '0')), std::runtime_error);
  EXPECT_THROW(lock.Freeze(), std::runtime_error);
  lock.AllowByLink(key);
  EXPECT_NO_THROW(lock.Open());
}

TEST(Sms, OnePlayerGetsAQuarterOfTheDailyCap) {
  const TempFolder data;
  const FakeProvider twilio;
  WatchedLock lock(SmsFlags(twilio.url(), {"--data", data.path(), "--max-alerts-per-day", "8"}),
                   kAdasPhone);
  const std::string first = lock.RunOut();
  const std::string second = lock.RunOut();
  lock.RunOut();
  twilio.Await(2);
  StopCleanly(lock.server);
  Backdate(data, "UPDATE alert_shares SET player = 'somebody else'");
  lock.server.Restart();
  const std::string fourth = lock.Open();
  twilio.Await(3);
  EXPECT_THAT(Delivered(twilio), ElementsAre(first, second, fourth));
}

TEST(Sms, TheDailyCapOutlastsARestartAndEndsWithTheDay) {
  const TempFolder data;
  const FakeProvider twilio;
  WatchedLock lock(SmsFlags(twilio.url(), {"--data", data.path(), "--max-alerts-per-day", "1"}),
                   kAdasPhone);
  const std::string first = lock.RunOut();
  lock.AwaitLog("--max-alerts-per-day (1) is reached");
  lock.AwaitLog("An SMS was sent");
  lock.RunOut();
  lock.server.Restart();
  lock.RunOut();
  StopCleanly(lock.server);
  Backdate(data, "UPDATE alert_days SET day = day - 1; UPDATE alert_shares SET day = day - 1");
  lock.server.Restart();
  const std::string next_day = lock.Open();
  twilio.Await(2);
  EXPECT_THAT(Delivered(twilio), ElementsAre(first, next_day));
}

// An alert that was in flight when its server stopped.
class WaitingSms : public testing::Test {
 protected:
  WaitingSms() {
    lock.Open();
    twilio.Await(1);
    StopCleanly(lock.server);
  }

  void ExpectDropped(Server& server, const std::string& why) {
    EXPECT_TRUE(Eventually([&] { return server.process().Count("dropped: " + why) == 1; }));
    EXPECT_EQ(twilio.requests().size(), 1);
  }

  TempFolder data;
  FakeProvider twilio{kHangsOnce};
  WatchedLock lock{SmsFlags(twilio.url(), {"--data", data.path()}), kAdasPhone};
};

TEST_F(WaitingSms, IsGivenUpAfterADay) {
  Backdate(data, "UPDATE outbox SET written_ms = written_ms - 86400000");
  lock.server.Restart();
  ExpectDropped(lock.server, "it could not be sent within a day");
}

TEST_F(WaitingSms, IsDroppedIfItsKeyIsLost) {
  std::filesystem::remove(data.path() / "secrets.key");
  Server server(SmsFlags(twilio.url(), {"--data", data.path(), "--start-without-key"}));
  ExpectDropped(server, "the key that sealed it is lost");
}

TEST_F(WaitingSms, IsDroppedIfItsPrefixIsNoLongerAllowed) {
  Flags flags = SmsFlags(twilio.url(), {"--data", data.path()});
  flags.back() = "+33";
  Server server(flags);
  ExpectDropped(server, "the server's options no longer allow");
}

TEST(Sms, AMoveThatCouldNotBeStoredSendsNothing) {
  const FakeProvider twilio;
  WatchedLock lock(SmsFlags(twilio.url()), kAdasPhone);
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(lock.server.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files(0);
  EXPECT_THROW(lock.RunOut(), std::runtime_error);
  limit_files(RLIM_INFINITY);
  const std::string text = lock.Open();
  EXPECT_EQ(twilio.Await(1)[0].form.at("Body"), text);
}

TEST(Sms, TakesItsTokenFromTheEnvironmentAndNoProxyToLoopback) {
  const FakeProvider twilio;
  const FakeProvider proxy;
  const TempFolder data;
  WatchedLock lock(
      SmsFlags(fmt::format("http://127.0.0.1:{}", FreePort()), {"--data", data.path()}),
      kAdasPhone);
  lock.Open();
  StopCleanly(lock.server);
  const Process server(
      {.command = {Program("parlour-server"), "--listen", "127.0.0.1:0", "--data", data.path(),
                   "--twilio-url", twilio.url(), "--twilio-account-sid", kAccountSid,
                   "--twilio-from", "Parlour", "--sms-prefix", "+44"},
       .environment = {{"TWILIO_AUTH_TOKEN", kAuthToken + std::string("\r\n")},
                       {"http_proxy", proxy.url()},
                       {"no_proxy", ""},
                       {"NO_PROXY", ""}}});
  EXPECT_EQ(twilio.Await(1)[0].status, 201);
  EXPECT_THAT(proxy.requests(), testing::IsEmpty());
}

}  // namespace
}  // namespace parlour::test
