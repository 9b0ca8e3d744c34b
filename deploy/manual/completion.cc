#include "deploy/manual/completion.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <string>
#include <vector>

namespace parlour::manual {
namespace {

// In a type such as "N|all", the words in capitals are placeholders, not literal choices.
std::vector<std::string> Choices(const CLI::Option& option) {
  auto words = CLI::detail::split(option.get_type_name(), '|');
  std::erase_if(words, [](const std::string& word) {
    return word.empty() || std::islower(static_cast<unsigned char>(word.front())) == 0;
  });
  return words;
}

std::string Value(const CLI::Option& flag) {
  if (flag.get_items_expected_max() == 0) return "";
  for (const char* path : {"FILE", "DIR"}) {
    if (flag.get_type_name().find(path) != std::string::npos) return path;
  }
  const auto choices = Choices(flag);
  return choices.empty() ? "TEXT" : fmt::format("{}", fmt::join(choices, " "));
}

std::string Rows(const CLI::App& command, const std::string& place) {
  std::string rows;
  const auto add = [&](const std::string& word, const std::string& value, const std::string& help) {
    rows += fmt::format("{};{};{};{}\n", place, word, value, help);
  };
  for (const CLI::Option* option : command.get_options()) {
    const bool inherited = command.get_parent() != nullptr && option == command.get_help_ptr();
    if (option->get_group().empty() || inherited) continue;
    for (const std::string& name : option->get_lnames()) {
      add("--" + name, Value(*option), option->get_description());
    }
    if (!option->get_positional()) continue;
    for (const std::string& choice : Choices(*option)) add(choice, "", option->get_description());
  }
  for (const CLI::App* inner : command.get_subcommands({})) {
    add(inner->get_name(), "", inner->get_description());
    rows += Rows(*inner, place + inner->get_name() + "/");
  }
  return rows;
}

}  // namespace

std::string QuotedWordTable(const CLI::App& program) {
  std::string table = Rows(program, "/");
  table.pop_back();
  return "'" + CLI::detail::find_and_replace(table, "'", R"('\'')") + "'";
}

}  // namespace parlour::manual
