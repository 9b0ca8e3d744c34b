// The table that the completion scripts in deploy/manual/completion look words up in.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace parlour::manual {

// One quoted string for bash, zsh and fish alike, with a line "PLACE;WORD;VALUE;HELP" for each
// word. PLACE is the commands before the word, as in "/host/lock/". VALUE is what follows a flag:
// nothing, "FILE", "DIR", "TEXT", or its choices with spaces between.
std::string QuotedWordTable(const CLI::App& program);

}  // namespace parlour::manual
