// Settings for alerts that stop the server from starting.
#include <gmock/gmock.h>

#include <algorithm>

#include "tests/e2e/alerts/watched_lock.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class AlertSettings : public testing::Test {
 protected:
  std::string StartupError(const Flags& flags) const {
    Launch launch{.command = {Program("parlour-server"), "--listen", "127.0.0.1:0"},
                  .environment = home.AsHome()};
    launch.command.insert(launch.command.end(), flags.begin(), flags.end());
    launch.environment["TWILIO_AUTH_TOKEN"] = "";
    Process server(launch);
    EXPECT_EQ(server.Wait(), 2);
    EXPECT_THAT(server.output(), testing::Not(HasSubstr("hunter2")));
    return server.output();
  }

  TempFolder home;
  FakeProvider provider;
  std::string address = provider.url().substr(std::string("http://").size());
};

TEST_F(AlertSettings, ThatAreIncompleteNameAllThatIsMissing) {
  EXPECT_THAT(StartupError({"--twilio-url", provider.url(), "--twilio-account-sid", kAccountSid}),
              HasSubstr("SMS also needs --twilio-auth-token (or TWILIO_AUTH_TOKEN) and "
                        "--twilio-from and --sms-prefix."));
}

TEST_F(AlertSettings, ThatAreMalformedNameTheOptionAndQuoteNoCredential) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"--twilio-account-sid", "hunter2"},
      {"--twilio-auth-token", "hunter2\r\nX: y"},
      {"--twilio-from", "07700 900000"},
      {"--twilio-from", "07700900123"},
      {"--twilio-from", "+44"},
      {"--twilio-from", "Oak/Hill"},
      {"--twilio-account-sid", kApiKey},
      {"--sms-prefix", "07"},
      {"--sms-prefix", "+"},
      {"--twilio-url", address},
      {"--twilio-url", "ftp://" + address},
      {"--twilio-url", "http://127.999.0.1"},
      {"--ntfy-url", "http://me:hunter2@" + address},
      {"--ntfy-url", provider.url() + "/?auth=hunter2"},
      {"--ntfy-token", "hunter2\r\nX: y"}};
  for (const auto& [flag, value] : mistakes) {
    Flags flags = SmsFlags(provider.url(), {"--ntfy-url", provider.url(), "--ntfy-token", "t"});
    *std::next(std::ranges::find(flags, flag)) = value;
    EXPECT_THAT(StartupError(flags), HasSubstr(flag + " must")) << value;
  }
}

TEST_F(AlertSettings, LetPlayersChooseOnlyWhatIsSwitchedOn) {
  WatchedLock lock(SmsFlags(provider.url()), kAdasPhone);
  EXPECT_THAT([&] { lock.SendAlertsTo(kAdasTopic); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("has not set up push")));
  EXPECT_THAT([&] { lock.SendAlertsTo("phone: '+44 20 7946 0000'"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("+1202 or +447")));
}

}  // namespace
}  // namespace parlour::test
