#include "server/config/flags.h"

#include <fmt/format.h>

#include <fstream>
#include <map>

#include "common/platform/folders.h"
#include "common/text/text.h"
#include "server/config/settings.h"

namespace parlour::config {
namespace {

constexpr int kLargestNumber = 1'000'000'000;

// `read` throws a CLI::ValidationError at a bad value.
CLI::Option* AddText(CLI::App& app, const std::string& flag, const std::string& type,
                     const std::string& help, const std::function<void(const std::string&)>& read) {
  return app.add_option_function<std::string>(flag, read, help)->type_name(type);
}

// CLI11 alone would read 010 as eight, and refuse 10,000.
CLI::Option* AddNumber(CLI::App& app, const std::string& flag, int& value, const std::string& help,
                       int least, int most = kLargestNumber) {
  const auto read = [flag, &value, least, most](const std::string& typed) {
    const auto number = ParseInteger(typed);
    if (!number || *number < least || *number > most) {
      throw CLI::ValidationError(fmt::format("{} must be a whole number from {} to {}, not \"{}\".",
                                             flag, least, most, Excerpt(typed)));
    }
    value = static_cast<int>(*number);
  };
  return AddText(app, flag, "INT", help, read)->default_str(std::to_string(value));
}

template <typename Value>
auto ChoiceReader(const std::string& subject, Value& value, std::map<std::string, Value> choices,
                  const std::string& wanted) {
  return [subject, &value, choices = std::move(choices), wanted](const std::string& typed) {
    const auto choice = choices.find(Folded(typed));
    if (choice == choices.end()) {
      throw CLI::ValidationError(
          fmt::format("{} must be {}, not \"{}\".", subject, wanted, Excerpt(typed)));
    }
    value = choice->second;
  };
}

CLI::Option* AddSwitch(CLI::App& app, const std::string& flag, bool& value,
                       const std::string& help) {
  const auto read = ChoiceReader("the value", value,
                                 {{"true", true},
                                  {"yes", true},
                                  {"on", true},
                                  {"1", true},
                                  {"false", false},
                                  {"no", false},
                                  {"off", false},
                                  {"0", false}},
                                 "true or false");
  return app.add_flag(flag)->description(help)->each(read);
}

template <typename Address>
CLI::Option* AddAddress(CLI::App& app, const std::string& flag, Address& address,
                        const std::string& help) {
  return AddText(app, flag, "HOST:PORT", help, [flag, &address](const std::string& typed) {
    const auto read = ReadListenAddress(CleanLine(typed));
    if (!read) throw CLI::ValidationError(flag, read.error());
    address = *read;
  });
}

CLI::Option* AddPath(CLI::App& app, const std::string& flag, const std::string& type,
                     std::filesystem::path& path, const std::string& help) {
  return AddText(app, flag, type, help, [&path](const std::string& typed) { path = typed; });
}

CLI::Option* AddPemFile(CLI::App& app, const std::string& flag, std::string& text,
                        const std::string& help) {
  return AddText(app, flag, "FILE", help, [flag, &text](const std::string& path) {
    if (path.find("-----BEGIN ") != std::string::npos) {
      throw CLI::ValidationError(flag + " must name a file, not hold its text.");
    }
    text.clear();
    std::getline(std::ifstream(path), text, '\0');
    if (text.find("-----BEGIN ") == std::string::npos) {
      throw CLI::ValidationError(flag, CleanLine(path) + " cannot be read, or is not a PEM file.");
    }
  });
}

void AddOneOffCommands(CLI::App& app, ServerOptions& options) {
  for (CLI::Option* option :
       {app.add_flag("--check-config", options.check_config, "Check every setting and exit"),
        app.add_flag(
            "--health-check", options.health_check,
            "Check the server that runs with these settings; exit 0 if it is serving, else 1"),
        AddPath(app, "--backup", "FILE", options.backup,
                "Copy the database to a new file, verify it and exit; safe while a server runs"),
        AddPath(app, "--restore", "FILE", options.restore,
                "Check a backup, put it in place and exit; the replaced database is kept")
            ->excludes("--backup")}) {
    option->configurable(false)->group("Instead of serving");
  }
}

void AddStorage(CLI::App& app, ServerOptions& options) {
  if (const auto home = platform::DataHome()) options.data = *home / "parlour";
  AddPath(app, "--data", "DIR", options.data, "The folder for the database")
      ->default_str(options.data.string())
      ->group("Storage");
  AddPath(app, "--key-file", "FILE", options.key_file,
          "The key that encrypts the secrets of rounds in play; DIR/secrets.key by default")
      ->group("Storage");
  AddSwitch(app, "--start-without-key", options.start_without_key,
            "Go on if the key file is missing or wrong, which voids the rounds in play")
      ->group("Storage");
  AddNumber(app, "--history-days", options.limits.history_days,
            "How long closed rooms are kept; 0 for ever", 0, 100'000)
      ->group("Storage");
  AddNumber(
      app, "--retention-days", options.limits.retention_days,
      "How long closed rooms, chat, marks and idle players are kept; 0 leaves it to --history-days",
      0, 100'000)
      ->group("Storage");
  AddPath(app, "--backup-dir", "DIR", options.backups.folder,
          "Make backups in this folder on a schedule")
      ->group("Storage");
  AddNumber(app, "--backup-every-hours", options.backups.every_hours,
            "The time between those backups", 1, 100'000)
      ->group("Storage");
  AddNumber(app, "--backups-kept", options.backups.kept, "How many of them are kept", 1)
      ->group("Storage");
}

void AddAccess(CLI::App& app, ServerOptions& options) {
  app.add_option("--password", options.password, "The password that new players must give")
      ->envname("PARLOUR_PASSWORD")
      ->group("Access");
  AddSwitch(app, "--no-discovery", options.no_discovery,
            "Do not answer consoles that search the network")
      ->group("Access");
  AddPemFile(app, "--tls-cert", options.tls_certificate, "Serve TLS with this certificate chain")
      ->group("Access");
  AddPemFile(app, "--tls-key", options.tls_key, "The certificate's private key")->group("Access");
}

void AddWeb(CLI::App& app, http::Settings& web) {
  app.add_option("--allowed-host", web.allowed_hosts,
                 "Names that browsers may use, besides IP addresses and this computer's name")
      ->transform([](const std::string& name) { return Folded(CleanLine(name)); })
      ->check([](const std::string& name) {
        return name.find_first_of(":/ ") == std::string::npos
                   ? ""
                   : "Give only the name, as in games.example.org.";
      })
      ->type_name("NAME,...")
      ->delimiter(',')
      ->default_str("")
      ->group("Web");
  app.add_option("--trusted-proxy", web.trusted_proxies,
                 "Proxies whose X-Forwarded-For header is believed")
      ->transform([](const std::string& typed) {
        if (const auto address = CanonicalIp(CleanLine(typed))) return *address;
        throw CLI::ValidationError(fmt::format("\"{}\" is not an IP address.", Excerpt(typed)));
      })
      ->type_name("IP,...")
      ->delimiter(',')
      ->default_str("")
      ->group("Web");
  AddPath(app, "--web-folder", "DIR", web.web_folder,
          "Serve the web client from this folder, in place of the built-in one")
      ->group("Web");
}

void AddMonitoring(CLI::App& app, ServerOptions& options) {
  using enum log::Format;
  using enum log::Level;
  AddText(app, "--log-format", "FORMAT", "text, as key=value, or json",
          ChoiceReader("--log-format", options.log_format, {{"text", kText}, {"json", kJson}},
                       "text or json"))
      ->default_str("text")
      ->group("Monitoring");
  AddText(app, "--log-level", "LEVEL", "debug, info, warning or error",
          ChoiceReader("--log-level", options.log_level,
                       {{"debug", kDebug},
                        {"info", kInfo},
                        {"warn", kWarning},
                        {"warning", kWarning},
                        {"error", kError}},
                       "debug, info, warning or error"))
      ->default_str("info")
      ->group("Monitoring");
  AddAddress(app, "--metrics-listen", options.metrics_listen,
             "Serve Prometheus metrics here, at /metrics; port 0 picks a free one")
      ->check([](const std::string& typed) {
        const bool has_port = typed.find(':') != std::string::npos && !typed.ends_with(']');
        return has_port ? "" : "Write it as HOST:PORT, such as 127.0.0.1:9752.";
      })
      ->group("Monitoring");
}

void AddAlerts(CLI::App& app, alerts::Settings& settings, int& per_day) {
  const auto add = [&](const std::string& flag, auto& value, const std::string& type,
                       const std::string& help) {
    return app.add_option(flag, value, help)->type_name(type)->group("Alerts");
  };
  add("--twilio-account-sid", settings.twilio_account_sid, "SID", "Send SMS from this account");
  add("--twilio-api-key", settings.twilio_api_key, "SID",
      "Sign in with this API key of the account");
  add("--twilio-auth-token", settings.twilio_auth_token, "TOKEN",
      "The account's token, or the API key's secret; better given as TWILIO_AUTH_TOKEN");
  add("--twilio-from", settings.twilio_from, "NUMBER", "The sender of each SMS");
  add("--twilio-url", settings.twilio_url, "URL", "The address of Twilio's API")
      ->default_str(alerts::kTwilioUrl)
      // Otherwise an unset shell variable in a test set-up would select the real Twilio.
      ->check([](const std::string& url) { return url.empty() ? "must not be empty." : ""; });
  add("--sms-prefix", settings.sms_prefixes, "PREFIX",
      "Allow numbers with this prefix, such as +447; needed for SMS, and repeatable")
      ->delimiter(',')
      ->default_str("");
  add("--ntfy-url", settings.ntfy_url, "URL", "Send push messages through this ntfy server");
  add("--ntfy-token", settings.ntfy_token, "TOKEN",
      "Its access token, if it needs one; better given as NTFY_TOKEN");
  AddNumber(app, "--max-alerts-per-day", per_day,
            "SMS and push messages together, in a UTC day; one player may get a quarter of them", 1)
      ->group("Alerts");
}

void AddLimits(CLI::App& app, ServerOptions& options) {
  Limits& limits = options.limits;
  const auto add = [&](const std::string& flag, int& value, const std::string& help,
                       int most = kLargestNumber) {
    AddNumber(app, flag, value, help, 1, most)->group("Limits");
  };
  add("--max-connections", options.connections, "Open connections; a console has one");
  add("--max-connections-per-address", options.connections_per_address,
      "Open connections from one address, other than loopback or a trusted proxy");
  // There are 160,000 codes, and finding a free one must stay quick.
  add("--max-rooms", limits.rooms, "Live rooms", 100'000);
  add("--max-rooms-per-player", limits.rooms_per_player, "Live rooms in which one player may sit");
  add("--max-spectators", limits.spectators, "Spectators in a room");
  add("--max-calls-per-second", limits.calls_per_second, "Calls a second for one player");
  add("--max-events-per-hour", limits.events_per_hour,
      "Events an hour that one player causes; a tenth of them may come at once");
  add("--max-chat-per-second", limits.chat_per_second, "Lines of chat a second for one player");
  add("--max-streams", limits.streams, "Open streams for one player");
  add("--max-watcher-backlog", limits.watcher_backlog,
      "Events that an unread stream may fall behind before it is closed");
  add("--max-new-players", limits.new_players, "New players at once from one address");
  add("--max-wrong-codes", limits.wrong_codes,
      "Wrong codes and passwords at once from one address");
  add("--grace-seconds", limits.grace_seconds,
      "Seconds of silence after which a game stops waiting for a player");
  add("--bot-pace-percent", limits.bot_pace_percent,
      "A bot's thinking time, as a percentage of a person's", 100);
  add("--room-idle-seconds", limits.idle_seconds,
      "Seconds without activity after which a room closes");
}

}  // namespace

bool CanReload(const CLI::Option& option) {
  constexpr auto kOthers =
      std::to_array<std::string_view>({"password", "tls-cert", "tls-key", "log-level",
                                       "history-days", "retention-days", "max-alerts-per-day"});
  const std::string& name = option.get_single_name();
  return (option.get_group() == "Limits" && !name.starts_with("max-connections")) ||
         std::ranges::count(kOthers, name) > 0;
}

void AddFlags(CLI::App& app, ParsedOptions& parsed) {
  ServerOptions& options = parsed.options;
  app.option_defaults()->always_capture_default();
  app.set_version_flag("--version", "parlour-server " PARLOUR_VERSION);
  app.add_option("--config", parsed.file, "Read settings from this file of name = value lines")
      ->type_name("FILE")
      ->envname(kConfigVariable)
      ->configurable(false);
  AddAddress(app, "--listen", options.listen, "Where to listen; port 0 picks a free one")
      ->default_str(FormatAddress(options.listen));
  AddNumber(app, "--stop-when-idle", options.stop_when_idle_seconds,
            "Stop after this long with no stream and no call; 0 for never", 0)
      ->type_name("SECONDS");
  AddOneOffCommands(app, options);
  AddStorage(app, options);
  AddAccess(app, options);
  AddWeb(app, options.web);
  AddMonitoring(app, options);
  AddAlerts(app, parsed.alerts, options.alerts_per_day);
  AddText(app, "--public-url", "URL", "Where browsers reach the server, for QR codes and links",
          [&options](const std::string& typed) {
            const std::string url = CleanLine(typed);
            if ((!url.starts_with("http://") && !url.starts_with("https://")) ||
                url.find_first_of(" #?") != std::string::npos)
              throw CLI::ValidationError("--public-url must be like https://games.example.org.");
            options.web.public_url = url.substr(0, url.find_last_not_of('/') + 1);
          })
      ->group("Alerts");
  AddLimits(app, options);
  app.footer(
      "Each setting is also a variable and a line of the config file: --max-rooms 50 is\n"
      "PARLOUR_MAX_ROOMS=50, or max-rooms = 50. A flag overrides a variable, and a variable "
      "overrides the file.");
}

}  // namespace parlour::config
