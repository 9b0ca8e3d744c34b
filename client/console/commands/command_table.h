// The commands of `parlour`: each has a name, flags and a function to run.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

struct CommandInfo {
  std::string name;
  std::string help;
  bool prints_json = false;  // Whether it accepts --json.
  bool offline = false;      // It never calls a server.
};

class CommandTable {
 public:
  using Run = std::function<Exit(Options&, Keyboard&)>;

  // Adds every command and flag to the program. The manual pages are made from the result too.
  explicit CommandTable(CLI::App& program);
  CommandTable(const CommandTable&) = delete;
  CommandTable& operator=(const CommandTable&) = delete;

  // Gives the new subcommand, for adding its flags.
  CLI::App& Add(CommandInfo info, Run run);

  // Somewhere for a command's flags to be read into. It lasts as long as the table.
  template <typename Arguments>
  Arguments& NewArguments() {
    auto arguments = std::make_shared<Arguments>();
    arguments_.push_back(arguments);
    return *arguments;
  }

  // Adds --lan, which sets Options::reach.
  void AddLanFlag(CLI::App& command, const std::string& help);

  // Call after parsing. Runs the command that was named, or else the menu.
  Exit RunParsed();

 private:
  struct Command {
    CommandInfo info;
    Run run;
  };

  void AddCommonFlags();
  Exit RefuseJson() const;

  CLI::App& program_;
  std::vector<Command> commands_;
  std::vector<std::shared_ptr<void>> arguments_;
  Options options_;
  bool tls_ = false;
  std::string tls_ca_;
};

}  // namespace parlour::client
