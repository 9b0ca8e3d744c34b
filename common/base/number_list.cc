#include "common/base/number_list.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "common/base/text.h"

namespace parlour {
namespace {

constexpr std::string_view kSeparators = " ,;|\"[]";

// A spreadsheet puts quotes around a number whose thousands it marks.
std::size_t EndOfNumber(std::string_view line, std::size_t begin) {
  if (begin > 0 && line[begin - 1] == '"') {
    const std::size_t quote = line.find('"', begin);
    if (quote != std::string_view::npos && ReadInt(line.substr(begin, quote - begin))) return quote;
  }
  return std::min(line.find_first_of(kSeparators, begin), line.size());
}

// A spreadsheet may write 25 as 25.0 or 25.00. But 1.000 is a thousand in much of the world.
std::string_view WithoutZeroFraction(std::string_view word) {
  return word.ends_with(".0") || word.ends_with(".00") ? word.substr(0, word.rfind('.')) : word;
}

}  // namespace

Result<std::vector<int>> ReadNumberList(std::string_view typed) {
  const std::string line = CleanLine(typed);
  std::vector<int> numbers;
  for (std::size_t at = line.find_first_not_of(kSeparators); at < line.size();) {
    const std::size_t end = EndOfNumber(line, at);
    const std::string word = line.substr(at, end - at);
    const auto number = ReadInt(WithoutZeroFraction(word));
    if (!number) {
      return Refuse(reason::kBadRequest, "\"{}\" is not a usable whole number.", Excerpt(word));
    }
    if (at > 0 && line[at - 1] == ',' && word.size() == 3 && word.starts_with('0')) {
      return Refuse(reason::kBadRequest, "Commas separate numbers here, so write 1000, not 1,000.");
    }
    numbers.push_back(*number);
    at = line.find_first_not_of(kSeparators, end);
  }
  return numbers;
}

std::string_view WithoutComment(std::string_view line) {
  return line.substr(0, std::min(line.find('#'), line.find("//")));
}

}  // namespace parlour
