#include "client/console/plain/caret_lines.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/text.h"

namespace parlour::client {
namespace {

// In columns. With the indent and two ellipses, a line fits in 80.
constexpr int kWidestQuote = 70;
constexpr int kWidestLeadIn = 50;

// Each character as it is shown: a space for one that has no look, and nothing for a line's end.
std::vector<std::string> ShownCharacters(std::string_view text) {
  constexpr std::u32string_view kLineEnds = U"\n\r\v\f\u0085\u2028\u2029";
  std::vector<std::string> shown;
  for (const auto& [point, typed] : SplitCharacters(text)) {
    const std::string clean = CleanLine(typed);
    if (kLineEnds.find(point) != std::u32string_view::npos) {
      shown.emplace_back();
    } else {
      shown.push_back(DisplayWidth(clean) > 0 ? clean : " ");
    }
  }
  return shown;
}

}  // namespace

Lines CaretLines(const TextRange& place) {
  const std::vector<std::string> shown = ShownCharacters(place.text);
  if (place.begin >= std::min(place.end, shown.size())) return {};
  const auto on_the_line = [&](std::size_t at) { return at < shown.size() && !shown[at].empty(); };

  std::size_t at = place.begin;
  for (int width = 0; at > 0 && on_the_line(at - 1) && width < kWidestLeadIn;) {
    width += DisplayWidth(shown[--at]);
  }
  std::string quote = at > 0 && on_the_line(at - 1) ? "  ..." : "  ";
  std::string carets(quote.size(), ' ');
  for (int width = 0; on_the_line(at) && width < kWidestQuote; ++at) {
    const int columns = DisplayWidth(shown[at]);
    quote += shown[at];
    if (at < place.end) carets.append(columns, at < place.begin ? ' ' : '^');
    width += columns;
  }
  if (on_the_line(at)) quote += "...";
  return {quote, carets};
}

}  // namespace parlour::client
