#include "common/games/countdown/answer.h"

#include "common/base/text.h"
#include "common/games/countdown/checker.h"
#include "common/games/countdown/lexer.h"
#include "common/games/countdown/parser.h"

namespace parlour::countdown {

Result<Answer, Fault> ReadAnswer(std::string_view text, std::span<const int> tiles, Rules rules) {
  if (text.size() > kLongestAnswer) {
    return Fault{Refuse(reason::kTooLong, "An answer may take {} bytes, and this one takes {}.",
                        kLongestAnswer, text.size()),
                 0, CountCharacters(text.substr(0, kLongestAnswer))};
  }
  const auto tokens = ReadTokens(text);
  PARLOUR_TRY(tokens);
  const auto steps = ParseSteps(*tokens);
  PARLOUR_TRY(steps);
  return CheckSteps(*steps, tiles, rules);
}

}  // namespace parlour::countdown
