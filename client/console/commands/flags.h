// The kinds of flag that several commands have.
#pragma once

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "client/console/session/input/typed_line.h"
#include "common/text/text.h"

namespace parlour::client {

// Parses a decimal number, because CLI11 would read 010 as octal. The range is left for the server
// to check.
inline void AddNumber(CLI::App& app, const std::string& flag, const std::function<void(int)>& set,
                      const std::string& help) {
  const auto read = [flag, set](const std::string& typed) {
    const auto number = ReadInt(typed);
    if (!number) {
      throw CLI::ValidationError(flag,
                                 fmt::format("\"{}\" is not a usable number", Excerpt(typed)));
    }
    set(*number);
  };
  app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

inline void AddNumber(CLI::App& app, const std::string& flag, int& value, const std::string& help) {
  AddNumber(app, flag, [&value](int number) { value = number; }, help);
}

inline void AddNumber(CLI::App& app, const std::string& flag, std::optional<int>& value,
                      const std::string& help) {
  AddNumber(app, flag, [&value](int number) { value = number; }, help);
}

// Unlike CLI11's own reader, this tells an empty value from none.
template <typename Text>
CLI::Option* AddText(CLI::App& app, const std::string& flag, std::optional<Text>& value,
                     const std::string& help) {
  return app.add_option_function<std::string>(
      flag, [&value](const std::string& typed) { value = typed; }, help);
}

// A flag that may be followed by a file. Without one, the value is an empty string.
inline CLI::Option* AddOutput(CLI::App& app, const std::string& flag,
                              std::optional<std::string>& file, const std::string& help) {
  const auto read = [&file](const CLI::results_t& words) {
    file = words.empty() ? "" : words.front();
    return true;
  };
  return app.add_option(flag, read, help + " (to standard output)")
      ->type_name("[FILE]")
      ->expected(0, 1);
}

template <typename Value>
void AddChoice(CLI::App& app, const std::string& flag, const std::map<std::string, Value>& values,
               const std::function<void(Value)>& set, const std::string& help) {
  std::string names;
  for (const auto& [name, value] : values) names += (names.empty() ? "" : "|") + name;
  const auto read = [flag, values, names, set](const std::string& typed) {
    const auto found = values.find(Folded(typed));
    if (found == values.end()) {
      throw CLI::ValidationError(flag, fmt::format("give {}, not \"{}\"", names, Excerpt(typed)));
    }
    set(found->second);
  };
  app.add_option_function<std::string>(flag, read, help)->type_name(names);
}

// Refuses an empty value, so that an unset shell variable cannot turn off a password or TLS.
inline std::string NotEmpty(const std::string& typed) { return typed.empty() ? "it is empty" : ""; }

}  // namespace parlour::client
