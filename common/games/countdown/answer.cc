#include "common/games/countdown/answer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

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

namespace {

bool IsOperator(const Token& token) { return token.kind == Token::Kind::kOperator; }

Result<NextLine, Fault> ReadAfter(std::span<const std::string> earlier, std::string_view text,
                                  std::span<const int> tiles, Rules rules) {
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

// The steps of a line. One that goes on from an earlier line gets a first number that has no width.
std::vector<Step> StepsOfLine(std::string_view text) {
  auto tokens = ReadTokens(text);
  if (!tokens) return {};
  if (IsOperator(tokens->front())) tokens->insert(tokens->begin(), {.kind = Token::Kind::kNumber});
  const auto steps = ParseSteps(*tokens);
  return steps ? *steps : std::vector<Step>();
}

}  // namespace

Result<NextLine, Fault> ReadNextLine(std::span<const std::string> earlier, std::string_view text,
                                     std::span<const int> tiles, Rules rules) {
  constexpr std::size_t kMostEarlierLines = 5;
  earlier = earlier.last(std::min(earlier.size(), kMostEarlierLines));
  auto read = ReadAfter(earlier, text, tiles, rules);
  if (read || earlier.empty() || text.size() > kLongestAnswer) return read;
  const auto tokens = ReadTokens(text);
  const auto latest = ReadAnswer(fmt::format("{}", fmt::join(earlier, "\n")), tiles, rules);
  if (!tokens || !IsOperator(tokens->front()) || !latest) return read;
  const std::string start = fmt::format("{} ", latest->value);
  read = ReadAfter(earlier, start + std::string(text), tiles, rules);
  if (read) return read;
  const auto in_text = [&](std::size_t at) { return at - std::min(at, start.size()); };
  return Fault{read.error().refusal, in_text(read.error().begin), in_text(read.error().end)};
}

Result<Ok, Fault> CheckOperators(std::string_view text, Operators operators) {
  for (const Step& step : StepsOfLine(text)) {
    for (const Token& token : std::views::join(step)) {
      if (!IsOperator(token) || Allows(operators, token.op)) continue;
      return Fault{Refuse(reason::kOperatorNotAllowed, "This puzzle uses only {operators}.",
                          "operators"_a = Symbols(operators)),
                   token.begin, token.end};
    }
  }
  return Ok{};
}

Result<Ok, Fault> CheckResultsAreGiven(std::string_view text) {
  for (const Step& step : StepsOfLine(text)) {
    // The result is the last of a step's sums, or in "7 = 3 + 4" the first.
    const bool ends_in_result =
        step.back().size() == 1 || (step.size() == 2 && step.front().size() == 1);
    for (const Sum& sum : step) {
      const auto operators = std::ranges::count_if(sum, IsOperator);
      if (operators == 0 || (operators == 1 && (ends_in_result || &sum != &step.back()))) continue;
      return Fault{Refuse(reason::kResultMissing,
                          "Give one step at a time, with its result, as in 3 + 4 = 7."),
                   sum.back().begin, sum.back().end};
    }
  }
  return Ok{};
}

}  // namespace parlour::countdown
