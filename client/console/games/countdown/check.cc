#include "client/console/games/countdown/check.h"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "client/console/commands/json_line.h"
#include "client/console/games/countdown/ui.h"
#include "client/console/plain/caret_lines.h"
#include "client/console/plain/printing.h"
#include "common/games/countdown/answer.h"
#include "common/games/countdown/solver.h"
#include "common/lists/text_file.h"
#include "common/platform/terminal.h"

namespace parlour::client {
namespace {

// Stops at the limit, since the input may have no end.
Result<std::string> ReadWorkingFromInput() {
  if (platform::IsTerminal(platform::Stream::kInput))
    PrintError("Type the working, and then Ctrl-D on a new line.");
  LineReader reader(std::cin, countdown::kLongestAnswer);
  std::string text;
  while (const auto line = reader.Next()) {
    if (line->number > 1) text += '\n';
    text += line->text;
    if (line->too_long || text.size() > countdown::kLongestAnswer) {
      return Refuse(reason::kTooLong, "An answer may take {most} bytes, and this one takes more.",
                    "most"_a = countdown::kLongestAnswer);
    }
  }
  return text;
}

Exit ReportValid(const countdown::Answer& answer, std::optional<int> target, bool json) {
  const std::string expression = ToString(answer.expression);
  const std::int64_t distance = std::abs(answer.value - target.value_or(0));
  if (json) {
    Json object{{"valid", true}, {"value", answer.value}};
    if (target) object["distance"] = distance;
    object["expression"] = expression;
    object["steps"] = countdown::Steps(answer.expression);
    PrintJson(object);
  } else {
    PrintLine(fmt::format("Valid: {} = {}{}", expression, answer.value,
                          target ? fmt::format(" ({})", DescribeDistance(distance)) : ""));
  }
  return Exit::kDone;
}

Exit ReportInvalid(const countdown::Fault& fault, const std::string& text, bool json) {
  if (json) {
    PrintJson({{"valid", false},
               {"reason", fault.refusal.reason.name},
               {"message", fault.refusal.message},
               {"begin", fault.begin},
               {"end", fault.end}});
    return Exit::kFailed;
  }
  PrintLine("Not valid. " + fault.refusal.message);
  if (text.size() <= countdown::kLongestAnswer) {
    PrintLines(CaretLines({text, fault.begin, fault.end}));
  }
  return Exit::kFailed;
}

}  // namespace

Exit RunCheck(const CheckArguments& checking, bool json) {
  const auto within_limits = countdown::CheckPuzzle({checking.tiles, checking.target.value_or(1)});
  if (!within_limits) return PrintError(within_limits.error().message, Exit::kWrongUsage);
  const auto text = checking.answer ? *checking.answer : ReadWorkingFromInput();
  if (!text) return ReportInvalid({.refusal = text.error()}, "", json);
  const auto answer = countdown::ReadAnswer(*text, checking.tiles, checking.rules);
  return answer ? ReportValid(*answer, checking.target, json)
                : ReportInvalid(answer.error(), *text, json);
}

}  // namespace parlour::client
