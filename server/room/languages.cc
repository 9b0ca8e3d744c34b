#include "server/room/languages.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "common/result/refusal.h"

namespace parlour::room {
namespace {

std::vector<std::string> WordsOf(const char* text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

std::string Language::Name(const std::string& adjective, const std::string& animal) const {
  return fmt::format(fmt::runtime(name_pattern), "adjective"_a = adjective, "animal"_a = animal);
}

std::span<const Language> Languages() {
  static const std::vector<Language> kLanguages{
#include <languages.inc>  // deploy/cmake/Languages.cmake writes it.
  };
  return kLanguages;
}

const Language& LanguageOf(std::string_view code) {
  const auto found = std::ranges::find(Languages(), code, &Language::code);
  return found == Languages().end() ? *std::ranges::find(Languages(), "en", &Language::code)
                                    : *found;
}

}  // namespace parlour::room
