// Reads options from a config file. Boost parses each line: CLI11's reader, which would share the
// flags' library, cuts a password at a space or a #. The rest handles what neither accepts: a colon
// for the equals sign, quotes, and a comment after a value.
#include <algorithm>
#include <boost/property_tree/ini_parser.hpp>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "common/lists/text_file.h"
#include "common/text/text.h"
#include "server/config/settings.h"

namespace parlour::config {
namespace {

constexpr std::size_t kLongestLine = 8'192;
constexpr auto kNotFound = std::string_view::npos;

std::string_view Trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : {" ", "\t", "\u00A0"}) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

bool IsBlankOrComment(std::string_view text) {
  text = Trimmed(text);
  return text.empty() || text.starts_with('#') || text.starts_with(';');
}

// Accepts a name written as its flag or its variable too.
std::string CanonicalName(std::string_view typed) {
  std::string name = Folded(typed);
  std::ranges::replace(name, '_', '-');
  for (const std::string_view prefix : {"--", "parlour-"}) {
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  }
  return name;
}

bool IsList(std::string_view name) {
  return name == "sms-prefix" || name == "allowed-host" || name == "trusted-proxy";
}

std::size_t FindComment(std::string_view text) {
  for (auto at = text.find_first_of("#;"); at != kNotFound; at = text.find_first_of("#;", at + 1)) {
    if (at == 0 || text[at - 1] == ' ' || text[at - 1] == '\t') return at;
  }
  return kNotFound;
}

Result<Setting, std::string> ReadValue(const std::string& name, std::string_view text) {
  if (text.starts_with("“") || text.starts_with("‘")) {
    return fmt::format("{} is in curly quotes. Use straight ones.", name);
  }
  if (text.starts_with('"') || text.starts_with('\'')) {
    const auto end = text.find(text.front(), 1);
    if (end == kNotFound || !IsBlankOrComment(text.substr(end + 1))) {
      return fmt::format(
          "{} must end at its closing quote. Put a value that holds one kind of quote in the "
          "other kind.",
          name);
    }
    text = text.substr(1, end - 1);
  } else if (const auto comment = FindComment(text); comment != kNotFound) {
    if (name == "password" || name.ends_with("-token")) {
      return fmt::format("Put {} in quotes, to show whether the {} is part of it.", name,
                         text[comment]);
    }
    text = Trimmed(text.substr(0, comment));
  }
  if (text.empty()) return fmt::format("{} has no value. Give one, or remove the line.", name);
  return Setting{.name = name, .value = std::string(text)};
}

// The name and value on a line, or nothing if it is not in that form.
std::optional<Setting> ParseLine(std::string text) {
  if (const auto sign = text.find_first_of("=:"); sign != kNotFound) text[sign] = '=';
  std::istringstream input(text);
  boost::property_tree::ptree entries;
  try {
    boost::property_tree::read_ini(input, entries);
  } catch (const boost::property_tree::ini_parser_error&) {
    return std::nullopt;
  }
  if (entries.empty()) return std::nullopt;
  return Setting{.name = CanonicalName(entries.front().first),
                 .value = entries.front().second.data()};
}

Result<Setting, std::string> ReadLine(const SavedLine& line, Names known) {
  if (line.too_long) return fmt::format("A line may have up to {} bytes.", kLongestLine);
  const std::string_view text = Trimmed(line.text);
  if (text.starts_with('[')) return std::string("The file has no sections. Remove this line.");
  const auto parsed = ParseLine(std::string(text));
  const std::string name = parsed ? parsed->name : "";
  // A line that does not start with a name may be a secret, so the error does not quote it.
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.") != kNotFound) {
    return std::string("Write a setting as name = value, or begin a comment with #.");
  }
  if (std::ranges::find(known, name) == known.end()) {
    return fmt::format("{} is not a setting.{}", Excerpt(name), Suggestion(name, known));
  }
  return ReadValue(name, Trimmed(parsed->value));
}

}  // namespace

Result<Settings, std::string> ReadFile(const std::filesystem::path& file, Names known) {
  const std::string title = CleanLine(file.string());
  const auto unreadable = [&] {
    return fmt::format("Cannot read the config file {}: {}.", title,
                       std::generic_category().message(errno));
  };
  std::ifstream input(file, std::ios::binary);
  if (!input) return unreadable();
  Settings settings;
  LineReader lines(input, kLongestLine);
  while (const auto line = lines.Next()) {
    if (IsBlankOrComment(line->text)) continue;
    const std::string origin = fmt::format("{}, line {}", title, line->number);
    auto setting = ReadLine(*line, known);
    if (!setting) return fmt::format("{}: {}", origin, setting.error());
    setting->origin = origin;
    const auto earlier = std::ranges::find(settings, setting->name, &Setting::name);
    if (earlier == settings.end()) {
      settings.push_back(*std::move(setting));
    } else if (IsList(setting->name)) {
      earlier->value += "," + setting->value;
      earlier->origin += fmt::format(" or {}", line->number);
    } else {
      return fmt::format("{}: {} is already set in {}. Keep one of them.", origin, setting->name,
                         earlier->origin);
    }
  }
  if (input.bad()) return unreadable();
  return settings;
}

}  // namespace parlour::config
