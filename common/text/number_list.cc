#include "common/text/number_list.h"

#include <algorithm>
#include <cstddef>
#include <regex>
#include <string>

#include "common/text/text.h"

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
  static const std::regex kArabicComma("،");
  const std::string line = std::regex_replace(CleanLine(typed), kArabicComma, ",");
  std::vector<int> numbers;
  for (std::size_t at = line.find_first_not_of(kSeparators); at < line.size();) {
    const std::size_t end = EndOfNumber(line, at);
    const std::string word = line.substr(at, end - at);
    const auto number = ReadInt(WithoutZeroFraction(word));
    if (!number) {
      return Refuse(reason::kBadRequest, "\"{typed}\" is not a usable whole number.",
                    "typed"_a = Excerpt(word), "detail"_a = "not_a_number");
    }
    if (at > 0 && line[at - 1] == ',' && word.size() == 3 && word.starts_with('0')) {
      return Refuse(reason::kBadRequest, "Commas separate numbers here, so write 1000, not 1,000.",
                    "detail"_a = "comma_in_number");
    }
    numbers.push_back(*number);
    at = line.find_first_not_of(kSeparators, end);
  }
  return numbers;
}

std::string_view WithoutComment(std::string_view line) {
  // Errors are in capitals, such as #REF! and #¡DIV/0!. A cell that is too narrow shows ####.
  static const std::regex kError(R"(^#([A-Z][A-Z]|\w/|[^\t -~]|#+[,;\t"]))");
  const std::size_t hash = line.find('#');
  const std::string rest(line.substr(std::min(hash, line.size()), 40));
  const bool is_error = std::regex_search(rest, kError) || (hash > 0 && rest.starts_with("##"));
  return line.substr(0, std::min(is_error ? line.size() : hash, line.find("//")));
}

}  // namespace parlour
