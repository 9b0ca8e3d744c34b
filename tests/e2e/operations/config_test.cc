// Settings from flags, variables and the config file.
#include <gmock/gmock.h>

#include <csignal>
#include <regex>
#include <set>

#include "tests/e2e/operations/server_setup.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Settings : public testing::Test, protected ServerSetup {
 protected:
  std::string Checked(int status, Words flags, const Variables& variables = {}) const {
    flags.insert(flags.begin(), "--check-config");
    Process server(Command(flags, variables));
    EXPECT_EQ(server.Wait(), status) << server.output();
    EXPECT_THAT(server.output(), Not(HasSubstr("hunter2")));
    return server.output();
  }

  std::string ConnectionLimit(const Words& flags, const Variables& variables = {}) const {
    Process server(Command(flags, variables));
    server.Expect("The server started.");
    return server.LineAfter("max_connections=");
  }
};

std::set<std::string> Captures(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

TEST_F(Settings, AFlagOutranksAVariableAndAVariableTheFile) {
  const std::string file = Save("max-connections = 11");
  EXPECT_EQ(ConnectionLimit({"--config", file}), "11");
  EXPECT_EQ(ConnectionLimit({}, {{"PARLOUR_CONFIG", file}, {"PARLOUR_MAX_CONNECTIONS", ""}}), "11");
  const Variables twelve{{"PARLOUR_CONFIG", file}, {"PARLOUR_MAX_CONNECTIONS", "12"}};
  EXPECT_EQ(ConnectionLimit({}, twelve), "12");
  EXPECT_EQ(ConnectionLimit({"--max-connections", "13"}, twelve), "13");
}

TEST_F(Settings, AFileMeansTheSameHoweverItWasSaved) {
  for (const std::string& text :
       {std::string("\xEF\xBB\xBFmax-connections=17\r\n\r\n"), std::string("MAX_CONNECTIONS: 017"),
        std::string("; note\n\t--max-connections = '17' # note"),
        std::string("PARLOUR_MAX_CONNECTIONS=17 # note\r"),
        std::string("\xFF\xFEm\0a\0x\0-\0c\0o\0n\0n\0e\0c\0t\0i\0o\0n\0s\0=\0001\0007\0", 38)}) {
    EXPECT_EQ(ConnectionLimit({"--config", Save(text)}), "17") << text;
  }
}

TEST_F(Settings, APasswordIsTakenAsItIsWritten) {
  const Variables passwords{{"a#b c=d", "a#b c=d"},
                            {"\" a #b\" # note", " a #b"},
                            {"'say \"hi\\'", "say \"hi\\"},
                            {"[a,b]", "[a,b]"}};
  for (const auto& [written, meant] : passwords) {
    Process server(Command({"--config", Save("password = " + written + "\r\n")}));
    client::ApiClient api = ClientOf(server.LineAfter("listening on "));
    EXPECT_FALSE(api.SignUp("Ada", "a"));
    EXPECT_TRUE(api.SignUp("Ada", meant)) << written;
  }
}

TEST_F(Settings, AMistakeInTheFileIsNamedWithItsLineAndNoSecret) {
  const Variables mistakes{
      {"pasword = hunter2", "pasword is not a setting. Did you mean password?"},
      {"max-rooms = many", "--max-rooms must be a whole number from 1 to 100000, not \"many\"."},
      {"no-discovery = perhaps", "--no-discovery: the value must be true or false"},
      {"password = hunter2 #1", "Put password in quotes"},
      {"password = \"hunter2", "password must end at its closing quote."},
      {"password = “hunter2”", "password is in curly quotes."},
      {"password =", "password has no value."},
      {"hunter2", "Write a setting as name = value"},
      {"[server]", "The file has no sections."},
      {"history_days = 2", "history-days is already set in "},
      {"backup = copy.db", "backup is not a setting."},
      {"ntfy-url = http://me:hunter2@127.0.0.1", "--ntfy-url must"}};
  for (const auto& [line, complaint] : mistakes) {
    EXPECT_THAT(Checked(2, {"--config", Save("history-days = 1\n" + line)}),
                HasSubstr("server.conf, line 2: " + complaint));
  }
  EXPECT_THAT(Checked(2, {"--config", Path("absent")}), HasSubstr("absent: No such file"));
}

TEST_F(Settings, ABadVariableStopsTheStartEvenIfItIsOverridden) {
  EXPECT_THAT(Checked(2, {"--max-rooms", "5"}, {{"PARLOUR_MAX_ROOMS", "0"}}),
              HasSubstr("PARLOUR_MAX_ROOMS: --max-rooms must be"));
}

TEST_F(Settings, AMisspeltVariableWarnsButTheConsolesDoNot) {
  EXPECT_THAT(Checked(0, {}, {{"PARLOUR_PASWORD", "hunter2"}}),
              HasSubstr("is ignored. Did you mean PARLOUR_PASSWORD?"));
  EXPECT_EQ(Checked(0, {}, {{"PARLOUR_SERVER", "127.0.0.1"}, {"PARLOUR_TLS_CA", "ca.pem"}}),
            "The settings are valid.\n");
}

TEST_F(Settings, AMisspeltFlagIsNamedWithoutItsValue) {
  EXPECT_THAT(Checked(2, {"--pasword", "hunter2"}), HasSubstr("Did you mean --password?"));
  EXPECT_THAT(Checked(2, {"--pasword=hunter2"}), HasSubstr("Did you mean --password?"));
  EXPECT_THAT(Checked(2, {"--password", "my", "hunter2"}), HasSubstr("in quotes"));
}

TEST_F(Settings, AProvidersOwnVariableOutranksTheFileButSwitchesNothingOn) {
  const Variables token{{"NTFY_TOKEN", "two hunter2"}};
  Checked(0, {}, token);
  EXPECT_THAT(Checked(2, {"--config", Save("ntfy-url = http://127.0.0.1\nntfy-token = t")}, token),
              HasSubstr("NTFY_TOKEN: --ntfy-token must be one word."));
}

TEST_F(Settings, AKeyMustBeTheCertificates) {
  MakeCertificate("cert.pem", "key.pem");
  MakeCertificate("other.pem", "other.key");
  EXPECT_THAT(Checked(2, {"--config", Save("tls-cert = cert.pem\ntls-key = other.key")}),
              HasSubstr("line 2: --tls-key is not the certificate's key."));
}

TEST_F(Settings, EveryCertificateOfAChainIsChecked) {
  MakeCertificate("cert.pem", "key.pem");
  MakeCertificate("issuer.pem", "issuer.key");
  ASSERT_EQ(Process({{"openssl", "req", "-x509", "-newkey", "rsa:512", "-nodes", "-subj",
                      "/CN=weak", "-keyout", Path("weak.key"), "-out", Path("weak.pem")}})
                .Wait(),
            0);
  const std::string good = TextOf(Path("cert.pem")) + TextOf(Path("issuer.pem"));
  const std::string file = Save("tls-cert = chain.pem\ntls-key = key.pem");
  std::ofstream(Path("chain.pem")) << good << "A closing remark\n";
  Checked(0, {"--config", file});
  for (const std::string& third : {TextOf(Path("weak.pem")), good.substr(0, 200)}) {
    std::ofstream(Path("chain.pem")) << good << third;
    EXPECT_THAT(Checked(2, {"--config", file}),
                HasSubstr("certificate number 3 is damaged, or too weak"));
  }
}

TEST_F(Settings, TheSampleNamesEverySettingAndLoads) {
  const std::string file = PARLOUR_SOURCE_DIR "/deploy/debian/parlour-server.conf";
  const std::regex setting("\n#([a-z-]+) = ");
  std::set<std::string> names = Captures(TextOf(file), setting);
  names.insert({"version", "config", "check-config", "health-check", "backup", "restore"});
  EXPECT_EQ(names, Captures(Checked(0, {"--help"}), std::regex("\n  --([a-z-]+)")));
  Checked(0, {"--config", file});
  MakeCertificate("cert.pem", "key.pem");
  Checked(0, {"--config", Save(std::regex_replace(TextOf(file), setting, "\n$1 = "))});
}

TEST_F(Settings, TheHealthCheckAsksTheServerThatTheyDescribe) {
  MakeCertificate("cert.pem", "key.pem");
  for (const std::string text : {"password = pw", "tls-cert = cert.pem\ntls-key = key.pem"}) {
    const std::string file = Save(text);
    Process server(Command({"--config", file}));
    const Launch check = Command(
        {"--config", file, "--health-check", "--listen", server.LineAfter("listening on ")});
    EXPECT_EQ(Process(check).Wait(), 0) << text;
    server.Signal(SIGTERM);
    server.Wait();
    EXPECT_THAT(server.output(), Not(HasSubstr("level=error")));
    EXPECT_EQ(Process(check).Wait(), 1);
  }
}

}  // namespace
}  // namespace parlour::test
