// The fuzz target of the Countdown answer reader.
#include "common/games/countdown/answer.h"

#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/countdown/expression.h"
#include "common/games/countdown/solver.h"
#include "common/text/text.h"
#include "tests/sim/fuzz/targets/targets.h"

namespace parlour::countdown {
namespace {

using fuzz::Require;

void CheckFault(const Fault& fault, std::string_view text) {
  Require(fault.begin <= fault.end && fault.end <= CountCharacters(text),
          "a fault lies inside the text");
  const std::string& message = fault.refusal.message;
  Require(!message.empty() && CleanLine(message) == message, "a fault has a clean sentence");
}

void CheckAccepted(const Answer& answer, const std::vector<int>& tiles, Rules rules) {
  const auto value = Evaluate(answer.expression, rules);
  Require(value && *value == answer.value, "an answer's expression makes its value");
  const auto again = ReadAnswer(ToString(answer.expression), tiles, rules);
  Require(again && again->value == answer.value, "printing and reading keeps the value");
}

void ReadAnything(std::string_view input) {
  const std::size_t line_end = input.find('\n');
  if (line_end == std::string_view::npos) return;
  std::istringstream deal{std::string(input.substr(0, line_end))};
  std::string name;
  deal >> name;
  const Rules rules = name.starts_with('t') ? Rules::kTv : Rules::kCards;
  std::vector<int> tiles;
  // Tiles may exceed the solver's limit, so that the fuzzer can reach integer overflow.
  for (int tile = 0; std::ssize(tiles) < kMostTiles && deal >> tile;) {
    if (tile > 0) tiles.push_back(tile);
  }

  const std::string_view text = input.substr(line_end + 1);
  if (const auto answer = ReadAnswer(text, tiles, rules)) {
    CheckAccepted(*answer, tiles, rules);
  } else {
    CheckFault(answer.error(), text);
  }
}

}  // namespace
}  // namespace parlour::countdown

void parlour::fuzz::ReadCountdownAnswer(std::string_view input) { countdown::ReadAnything(input); }
