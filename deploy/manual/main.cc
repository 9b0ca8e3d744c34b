// parlour-manual PROGRAM TEMPLATE OUTPUT: fills a template with a program's commands and flags.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "client/console/commands/command_table.h"
#include "deploy/manual/completion.h"
#include "deploy/manual/page.h"
#include "server/config/flags.h"

namespace parlour::manual {
namespace {

using CLI::detail::find_and_replace;

// A placeholder, so that the manual does not show the data folder of whoever built it.
constexpr const char* kDataHome = "/XDG_DATA_HOME";

void Fill(const CLI::App& program, const std::string& from, const std::filesystem::path& to) {
  std::ostringstream pattern;
  if (!(pattern << std::ifstream(from).rdbuf())) throw std::runtime_error("Cannot read " + from);

  std::string text = find_and_replace(pattern.str(), "@PROGRAM@", program.get_name());
  text = find_and_replace(text, "@VERSION@", PARLOUR_VERSION);
  text = find_and_replace(text, "@OPTIONS@", OptionSections(program));
  text = find_and_replace(text, "@COMMANDS@", CommandSections(program));
  text = find_and_replace(text, "@WORDS@", QuotedWordTable(program));
  text = find_and_replace(text, kDataHome, "$XDG_DATA_HOME");

  std::filesystem::create_directories(to.parent_path());
  if (!(std::ofstream(to) << text << std::flush)) {
    throw std::runtime_error("Cannot write " + to.string());
  }
}

void FillFor(const std::string& name, const std::string& from, const std::filesystem::path& to) {
  setenv("XDG_DATA_HOME", kDataHome, /*replace=*/1);
  CLI::App program("", name);
  if (name == "parlour") {
    const client::CommandTable commands(program);
    Fill(program, from, to);
  } else {
    config::ParsedOptions parsed;
    config::AddFlags(program, parsed);
    Fill(program, from, to);
  }
}

}  // namespace
}  // namespace parlour::manual

int main(int argc, char** argv) {
  try {
    if (argc != 4) throw std::runtime_error("Usage: parlour-manual PROGRAM TEMPLATE OUTPUT");
    parlour::manual::FillFor(argv[1], argv[2], argv[3]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-manual: %s\n", error.what());
    return 1;
  }
}
