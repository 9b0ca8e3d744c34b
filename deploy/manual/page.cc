#include "deploy/manual/page.h"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace parlour::manual {
namespace {

std::string Roff(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '\\') {
      escaped += "\\e";
    } else if (letter == '-') {
      escaped += "\\-";
    } else if (letter == '~') {
      escaped += "\\(ti";
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

std::string Heading(const CLI::Option& option) {
  const std::string value = Roff(option.get_type_name());
  if (option.get_positional()) {
    const bool choice = value.find('|') != std::string::npos;
    return fmt::format("\\fI{}\\fR{}", Roff(option.get_name()), choice ? " (" + value + ")" : "");
  }
  const std::string names = Roff(option.get_name(/*positional=*/false, /*all_options=*/true));
  if (option.get_items_expected_max() == 0) return fmt::format("\\fB{}\\fR", names);
  return fmt::format(R"(\fB{}\fR \fI{}\fR)", names, value);
}

std::string Entry(const CLI::Option& option) {
  // \& keeps a line that begins with a full stop from being read as a roff command.
  std::string text =
      fmt::format(".TP\n{}\n\\&{}.\n", Heading(option), Roff(option.get_description()));
  if (option.get_required()) text += "Required.\n";
  if (option.get_items_expected_max() > 0 && !option.get_default_str().empty()) {
    text += fmt::format("Default: {}.\n", Roff(option.get_default_str()));
  }
  if (!option.get_envname().empty()) {
    text += fmt::format("Variable: \\fB{}\\fR.\n", option.get_envname());
  }
  return text;
}

std::string FullName(const CLI::App& command) {
  const CLI::App* parent = command.get_parent();
  return parent == nullptr ? command.get_name() : FullName(*parent) + " " + command.get_name();
}

std::string Synopsis(const CLI::App& command) {
  std::string line = FullName(command);
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_positional()) continue;
    const std::string name = option->get_name() + (option->get_expected_max() > 1 ? "..." : "");
    line += option->get_required() ? " " + name : " [" + name + "]";
  }
  return line;
}

}  // namespace

std::string OptionSections(const CLI::App& command) {
  const bool outermost = command.get_parent() == nullptr;
  const std::string plain_group = CLI::OptionDefaults().get_group();
  std::string text;
  for (const std::string& group : command.get_groups()) {
    if (group.empty()) continue;  // Hidden from --help too.
    if (group != plain_group) text += fmt::format(".SS {}\n", Roff(group));
    for (const CLI::Option* option : command.get_options()) {
      const bool inherited = !outermost && option == command.get_help_ptr();
      if (option->get_group() == group && !inherited) text += Entry(*option);
    }
  }
  return text;
}

std::string CommandSections(const CLI::App& command) {
  std::string text;
  for (const CLI::App* inner : command.get_subcommands({})) {
    text +=
        fmt::format(".SS {}\n\\&{}.\n{}{}", Roff(Synopsis(*inner)), Roff(inner->get_description()),
                    OptionSections(*inner), CommandSections(*inner));
  }
  return text;
}

}  // namespace parlour::manual
