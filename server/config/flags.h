// Every option of the server, declared once for the command line, the environment and the file.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "server/alerts/settings.h"
#include "server/config/options.h"

namespace parlour::config {

// The options, and what cannot be checked until every source has been read.
struct Draft {
  ServerOptions options;
  alerts::Settings alerts;
  std::string file;
};

// Those that only the command line may give are not `configurable`.
void AddFlags(CLI::App& app, Draft& draft);

}  // namespace parlour::config
