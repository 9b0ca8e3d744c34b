#include "common/games/countdown/answer.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "common/games/countdown/checker.h"
#include "common/games/countdown/lexer.h"
#include "common/games/countdown/parser.h"
#include "common/text/text.h"

namespace parlour::countdown {

Result<Answer, Fault> ReadAnswer(std::string_view text, std::span<const int> tiles, Rules rules) {
  if (text.size() > kLongestAnswer) {
    return Fault{
        Refuse(reason::kTooLong, "An answer may take {most} bytes, and this one takes {length}.",
               "most"_a = kLongestAnswer, "length"_a = text.size()),
        0, CountCharacters(text.substr(0, kLongestAnswer))};
  }
  const auto tokens = ReadTokens(text);
  PARLOUR_TRY(tokens);
  const auto steps = ParseSteps(*tokens);
  PARLOUR_TRY(steps);
  return CheckSteps(*steps, tiles, rules);
}

Result<NextLine, Fault> ReadNextLine(std::span<const std::string> earlier, std::string_view text,
                                     std::span<const int> tiles, Rules rules) {
  constexpr std::size_t kMostEarlierLines = 5;
  earlier = earlier.last(std::min(earlier.size(), kMostEarlierLines));
  auto alone = ReadAnswer(text, tiles, rules);
  if (!alone && alone.error().refusal.reason != reason::kTileNotAvailable) return alone.error();

  // Each run of earlier lines is tried, the longest and latest first.
  for (std::size_t count = earlier.size(); count > 0; --count) {
    for (std::size_t end = earlier.size(); end >= count; --end) {
      const auto run = earlier.subspan(end - count, count);
      const std::string before = fmt::format("{}\n", fmt::join(run, "\n"));
      const auto joined = ReadAnswer(before + std::string(text), tiles, rules);
      if (joined) {
        NextLine next{alone ? *alone : *joined, {run.begin(), run.end()}};
        next.working.emplace_back(text);
        return next;
      }
      // The fault to report is that of the reading which gets furthest into the new line.
      const std::size_t offset = CountCharacters(before);
      const Fault& fault = joined.error();
      if (!alone && fault.begin >= offset && fault.end - offset > alone.error().end)
        alone = Fault{fault.refusal, fault.begin - offset, fault.end - offset};
    }
  }
  PARLOUR_TRY(alone);
  return NextLine{*alone, {std::string(text)}};
}

}  // namespace parlour::countdown
