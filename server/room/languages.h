// What the server needs of each language: the `language.*` entries of client/web/src/messages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::room {

struct Language {
  std::string code;
  std::vector<std::string> adjectives;  // Each agrees with every animal.
  std::vector<std::string> animals;
  std::string name_pattern;            // Such as "{adjective} {animal}".
  std::vector<std::string> offensive;  // Words without their vowels, and abbreviations.

  std::string Name(const std::string& adjective, const std::string& animal) const;
};

std::span<const Language> Languages();

// English, if there is no language of this code.
const Language& LanguageOf(std::string_view code);

}  // namespace parlour::room
