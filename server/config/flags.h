// Every option of the server, declared once for the command line, the environment and the file.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "server/alerts/settings.h"
#include "server/config/options.h"

namespace parlour::config {

// The options while they are being parsed, with the raw values that can be validated only after the
// flags, environment and file have all been read.
struct ParsedOptions {
  ServerOptions options;
  alerts::Settings alerts;
  std::string file;
};

// Flags that only the command line may set are marked with CLI11's `configurable(false)`.
void AddFlags(CLI::App& app, ParsedOptions& parsed);

// Whether SIGHUP puts a change to the option into force.
bool CanReload(const CLI::Option& option);

}  // namespace parlour::config
