// The server's options, from flags, variables and a config file, in that order of precedence.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/result/result.h"
#include "server/alerts/providers.h"
#include "server/service/limits.h"
#include "server/store/backup.h"
#include "server/telemetry/log.h"
#include "server/transport/http/settings.h"
#include "server/transport/listener/network.h"

namespace parlour {

struct ServerOptions {
  platform::Address listen{.host = "0.0.0.0"};
  std::optional<platform::Address> metrics_listen;
  std::filesystem::path data;
  std::filesystem::path key_file;  // Empty for the one in the data folder.
  std::filesystem::path backup;    // If given, copy the database here instead of serving.
  std::filesystem::path restore;   // If given, put this backup in place instead of serving.
  BackupSchedule backups;
  bool start_without_key = false;
  std::string password;
  std::string tls_certificate;  // The text of the file, as is the key.
  std::string tls_key;
  bool no_discovery = false;
  int stop_when_idle_seconds = 0;  // 0 for never.
  int connections = 20'000;
  int connections_per_address = 2'500;  // 300 browsers, each with six connections and a WebSocket.
  http::Settings web;
  Limits limits;
  alerts::Providers providers;
  int alerts_per_day = 100;
  log::Format log_format = log::Format::kText;
  log::Level log_level = log::Level::kInfo;
  bool check_config = false;
  bool health_check = false;
  // What the config file says for each setting that only a restart can change.
  std::map<std::string, std::string> fixed_settings;
  std::vector<std::string> warnings;  // For the log, once it has started.
};

// After printing --help or an error, gives the exit status instead.
Result<ServerOptions, int> ReadOptions(int argc, char** argv);
// For a server that is running. It prints nothing.
Result<ServerOptions, std::string> RereadOptions(int argc, char** argv);

}  // namespace parlour
