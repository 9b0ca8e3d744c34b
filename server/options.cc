#include "server/options.h"

#include <CLI/CLI.hpp>
#include <fstream>

#include "machine/folders.h"
#include "server/alerts/settings.h"

namespace parlour {
namespace {

constexpr int kWrongUsage = 2;

void AddStorage(CLI::App& app, ServerOptions& options) {
  const auto add = [&](const std::string& flag, std::filesystem::path& path,
                       const std::string& help) {
    return app
        .add_option_function<std::string>(
            flag, [&path](const std::string& given) { path = given; }, help)
        ->group("Storage");
  };
  if (const auto home = machine::DataHome()) options.data = *home / "parlour";
  add("--data", options.data, "The folder for the database")
      ->type_name("DIR")
      ->default_str(options.data)
      ->required(options.data.empty());
  add("--key-file", options.key_file, "The key that seals live secrets; DIR/secrets.key by default")
      ->type_name("FILE");
  add("--backup", options.backup,
      "Copy the database to a new file and exit; safe while a server runs")
      ->type_name("FILE");
  app.add_option("--history-days", options.limits.history_days,
                 "How long closed rooms are kept; 0 for ever")
      ->check(CLI::Range(0, 100'000).description(""))
      ->group("Storage");
}

CLI::Option* AddPemFile(CLI::App& app, const std::string& flag, std::string& text,
                        const std::string& help) {
  const auto read = [flag, &text](const std::string& path) {
    std::getline(std::ifstream(path), text, '\0');
    if (text.find("-----BEGIN ") == std::string::npos) {
      throw CLI::ValidationError(flag, path + " cannot be read, or is not a PEM file.");
    }
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("FILE")->group("Access");
}

void AddAccess(CLI::App& app, ServerOptions& options) {
  app.add_option("--password", options.password, "What newcomers must give")
      ->envname("PARLOUR_PASSWORD")
      ->group("Access");
  app.add_flag("--no-discovery", options.no_discovery,
               "Do not answer consoles that search the network; also PARLOUR_NO_DISCOVERY")
      ->group("Access");
  auto* certificate = AddPemFile(app, "--tls-cert", options.tls_certificate,
                                 "Serve TLS with this certificate chain");
  auto* key = AddPemFile(app, "--tls-key", options.tls_key, "The certificate's private key");
  certificate->needs(key);
  key->needs(certificate);
}

void AddAlerts(CLI::App& app, alerts::Settings& settings, int& per_day) {
  const auto add = [&](const std::string& flag, auto& value, const std::string& type,
                       const std::string& help) {
    return app.add_option(flag, value, help)->type_name(type)->group("Alerts");
  };
  add("--twilio-account-sid", settings.twilio_account_sid, "SID", "Send SMS from this account");
  add("--twilio-auth-token", settings.twilio_auth_token, "TOKEN",
      "The account's token; better given as TWILIO_AUTH_TOKEN");
  add("--twilio-from", settings.twilio_from, "NUMBER", "The sender of each SMS");
  add("--twilio-url", settings.twilio_url, "URL", "Where Twilio, or a stand-in for it, is")
      ->default_str(alerts::kTwilioUrl)
      // A shell variable that is unset must not turn a stand-in into the real thing.
      ->check([](const std::string& url) { return url.empty() ? "must not be empty." : ""; });
  add("--sms-prefix", settings.sms_prefixes, "PREFIX",
      "Allow numbers that begin so, as in +447; needed for SMS, and repeatable")
      ->delimiter(',')
      ->default_str("");
  add("--ntfy-url", settings.ntfy_url, "URL", "Send push messages through this ntfy server");
  add("--ntfy-token", settings.ntfy_token, "TOKEN",
      "Its access token, if it needs one; better given as NTFY_TOKEN");
  add("--max-alerts-per-day", per_day, "INT", "SMS and push messages together, in a UTC day")
      ->check(CLI::Range(1, 1'000'000'000).description(""));
}

void AddLimits(CLI::App& app, Limits& limits) {
  const auto add = [&](const std::string& flag, int& value, const std::string& help,
                       int most = 1'000'000'000) {
    app.add_option(flag, value, help)->check(CLI::Range(1, most).description(""))->group("Limits");
  };
  // There are 160,000 codes, and finding a free one must stay quick.
  add("--max-rooms", limits.rooms, "Live rooms", 100'000);
  add("--max-rooms-per-player", limits.rooms_per_player, "Live rooms in which one player may sit");
  add("--max-spectators", limits.spectators, "Spectators in a room");
  add("--max-calls-per-second", limits.calls_per_second, "Calls a second for one player");
  add("--max-chat-per-second", limits.chat_per_second, "Lines of chat a second for one player");
  add("--max-streams", limits.streams, "Open streams for one player");
  add("--max-watcher-backlog", limits.watcher_backlog,
      "Events behind which an unread stream is cut");
  add("--max-new-players", limits.new_players, "New players at once from one address");
  add("--max-wrong-guesses", limits.wrong_guesses,
      "Wrong codes and passwords at once from one address");
  add("--grace-seconds", limits.grace_seconds, "Silence after which nobody waits for a player");
  add("--bot-pace-percent", limits.bot_pace_percent,
      "How much of a person's time a bot takes over a move", 100);
  add("--room-idle-seconds", limits.idle_seconds, "Silence after which a room closes");
}

}  // namespace

Result<ServerOptions, int> ReadOptions(int argc, char** argv) {
  ServerOptions options;
  alerts::Settings alert_settings;
  std::string listen = fmt::format("0.0.0.0:{}", machine::kDefaultPort);

  CLI::App app("Hosts Parlour's game rooms over gRPC.", "parlour-server");
  app.option_defaults()->always_capture_default();
  app.set_version_flag("--version", "parlour-server " PARLOUR_VERSION);
  app.add_option("--listen", listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT");
  app.add_option("--stop-when-idle", options.stop_when_idle_seconds,
                 "Stop after this long with no stream and no call; 0 for never")
      ->type_name("SECONDS")
      ->check(CLI::Range(0, 1'000'000'000).description(""));
  AddStorage(app, options);
  AddAccess(app, options);
  AddAlerts(app, alert_settings, options.alerts_per_day);
  AddLimits(app, options.limits);

  try {
    app.parse(argc, argv);
    const auto address = ReadListenAddress(listen);
    if (!address) throw CLI::ValidationError("--listen", address.error());
    options.listen = *address;
    const auto providers = alerts::ReadProviders(alert_settings);
    if (!providers) throw CLI::ValidationError(providers.error());
    options.providers = *providers;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  return options;
}

}  // namespace parlour
