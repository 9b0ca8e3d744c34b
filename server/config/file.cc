// Reads options from a config file. Boost.Spirit parses each line. No INI library takes all of a
// colon for the equals sign, a repeated name, and a # inside quotes.
#include <algorithm>
#include <boost/spirit/home/x3.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/lists/text_file.h"
#include "common/text/text.h"
#include "server/config/settings.h"

namespace parlour::config {
namespace {

constexpr std::size_t kLongestLine = 8'192;
namespace x3 = boost::spirit::x3;

const auto kBlank = x3::lit(' ') | '\t' | "\u00A0";
const auto kCommentSign = x3::char_("#;");
const auto kLineEnd = *kBlank >> (kCommentSign | x3::eoi);
const auto kName = x3::raw[+(x3::char_ - kBlank - '=' - ':')];
const auto kBareValue = x3::raw[-(~kCommentSign >> *(x3::char_ - (kBlank >> kLineEnd)))];
const auto kQuotedValue =
    ('"' >> x3::raw[*~x3::char_('"')] >> '"') | ('\'' >> x3::raw[*~x3::char_('\'')] >> '\'');

// Removes a match from the front of `text`, and returns whether there was one.
bool Take(std::string_view& text, const auto& parser, auto&... into) {
  const auto* at = text.begin();
  if (!x3::parse(at, text.end(), parser, into...)) return false;
  text = {at, text.end()};
  return true;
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

Result<Setting, std::string> ReadValue(const std::string& name, std::string_view text) {
  if (text.starts_with("“") || text.starts_with("‘")) {
    return fmt::format("{} is in curly quotes. Use straight ones.", name);
  }
  std::string value;
  if (text.starts_with('"') || text.starts_with('\'')) {
    if (!Take(text, kQuotedValue, value) || !Take(text, kLineEnd)) {
      return fmt::format(
          "{} must end at its closing quote. Put a value that holds one kind of quote in the "
          "other kind.",
          name);
    }
  } else {
    Take(text, kBareValue >> x3::omit[*kBlank], value);
    if (!text.empty() && (name == "password" || name.ends_with("-token")))
      return fmt::format("Put {} in quotes, to show whether the {} is part of it.", name, text[0]);
  }
  if (value.empty()) return fmt::format("{} has no value. Give one, or remove the line.", name);
  return Setting{.name = name, .value = value};
}

Result<Setting, std::string> ReadLine(const SavedLine& line, Names known) {
  if (line.too_long) return fmt::format("A line may have up to {} bytes.", kLongestLine);
  std::string_view text = line.text;
  Take(text, *kBlank);
  if (text.starts_with('[')) return std::string("The file has no sections. Remove this line.");
  std::string typed;
  const bool parsed = Take(text, kName, typed) && Take(text, *kBlank >> x3::char_("=:") >> *kBlank);
  const std::string name = parsed ? CanonicalName(typed) : "";
  // A line that does not start with a name may be a secret, so the error does not quote it.
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.") != std::string::npos) {
    return std::string("Write a setting as name = value, or begin a comment with #.");
  }
  if (std::ranges::find(known, name) == known.end()) {
    return fmt::format("{} is not a setting.{}", Excerpt(name), Suggestion(name, known));
  }
  return ReadValue(name, text);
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
    if (std::string_view text = line->text; Take(text, kLineEnd)) continue;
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
