// Shows an organiser what a list of names would give, and takes her choices about it.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "client/console/api/api_client.h"
#include "client/console/plain/keyboard.h"
#include "parlour/v1/group_service.pb.h"

namespace parlour::client {

// Adds --columns, --first-row, --skip-rows and --row-name.
void AddNameChoiceFlags(CLI::App& app, v1::NameChoices& choices);

// Reads the list in this file, or "-" for standard input.
ApiResult<std::string> ReadNamesFile(const std::string& path);

// Asks at the terminal until she agrees, and returns her choices.
ApiResult<v1::NameChoices> ReviewNames(const ApiClient& api, v1::PreviewNamesRequest request,
                                       Keyboard& keyboard);

}  // namespace parlour::client
