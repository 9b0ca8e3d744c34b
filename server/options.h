// The server's command line.
#pragma once

#include <filesystem>
#include <string>

#include "common/base/result.h"
#include "server/alerts/providers.h"
#include "server/host/limits.h"
#include "server/system/network.h"

namespace parlour {

struct ServerOptions {
  ListenAddress listen;
  std::filesystem::path data;
  std::filesystem::path key_file;  // Empty for the one in the data folder.
  std::filesystem::path backup;    // If given, copy the database here instead of serving.
  std::string password;
  std::string tls_certificate;  // The text of the file, as is the key.
  std::string tls_key;
  bool no_discovery = false;
  int stop_when_idle_seconds = 0;  // 0 for never.
  Limits limits;
  alerts::Providers providers;
  int alerts_per_day = 100;
};

// Gives the exit status instead when there is nothing to run: after --help, or a mistake that it
// has explained.
Result<ServerOptions, int> ReadOptions(int argc, char** argv);

}  // namespace parlour
