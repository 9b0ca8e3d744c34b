#include "client/console/games/lock/lab/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

#include "common/text/text.h"

namespace parlour::lab {
namespace {

std::string WithThousandsMarked(std::string text) {
  for (std::size_t end = std::min(text.find('.'), text.size()); end > 3; end -= 3) {
    text.insert(end - 3, 1, ',');
  }
  return text;
}

}  // namespace

std::string Whole(std::int64_t number) { return WithThousandsMarked(std::to_string(number)); }

std::string Figure(double number) {
  if (number >= 1e12) return fmt::format("{:.1e}", number);
  std::string text = fmt::format("{:.{}f}", number, number < 100 ? 3 : 1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return WithThousandsMarked(text);
}

std::string DescribeLocks(std::int64_t locks, const lock::Shape& shape) {
  return fmt::format("{} lock{} of {}, each 0 to {}", Whole(locks), locks == 1 ? "" : "s",
                     Counted(shape.digits, shape.distinct ? "distinct digit" : "digit"),
                     shape.symbols - 1);
}

}  // namespace parlour::lab
