// The parts of a manual page that list commands and flags, in roff.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace parlour::manual {

// A command's own arguments and flags, under the headings that --help gives them.
std::string OptionSections(const CLI::App& command);

// Every command below this one, each with its options.
std::string CommandSections(const CLI::App& command);

}  // namespace parlour::manual
