#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/games/countdown/countdown.h"

namespace parlour::countdown {
namespace {

template <typename Working>
std::string InWords(const Working& answer) {
  const std::string sum = fmt::format("{} = {}", answer.expression(), answer.value());
  return answer.distance() == 0 ? sum : fmt::format("{} ({} away)", sum, answer.distance());
}

std::string DescribeDeclarations(const v1::CountdownEvent::WorkingBegan& began) {
  std::string text = "Declaring is over. Those who declared now give their working.";
  std::vector<std::string> declarations;
  for (const v1::Contestant& one : began.declarations())
    declarations.push_back(fmt::format("{} {}", one.player().name(), one.declaration()));
  return declarations.empty()
             ? text
             : fmt::format("{} Declared: {}.", text, fmt::join(declarations, ", "));
}

std::string DescribeDeal(const v1::CountdownEvent::Dealt& dealt) {
  std::string text =
      fmt::format("Make {} from {}.{}", dealt.target(), fmt::join(dealt.tiles(), " "),
                  dealt.repeat() ? " You missed this one before." : "");
  for (const v1::CountdownPuzzle& other : dealt.other_levels())
    text += fmt::format(" At level {}, make {} from {}.", other.level(), other.target(),
                        fmt::join(other.tiles(), " "));
  return text;
}

std::string DescribePuzzlesEnd(const v1::CountdownReveal& reveal) {
  std::string closest = reveal.answers().empty()
                            ? "Nobody gave an answer."
                            : fmt::format("The closest answer was {}.", InWords(reveal.answers(0)));
  if (!reveal.answers().empty() && reveal.answers(0).expression() == reveal.best().expression())
    return closest;
  return fmt::format("{} The solver's best answer is {}.", closest, InWords(reveal.best()));
}

}  // namespace

std::string DescribeEvent(const v1::Event& event) {
  const std::string& name = event.player().name();
  const auto& countdown = event.countdown();
  switch (countdown.kind_case()) {
    case v1::CountdownEvent::kDealt:
      return DescribeDeal(countdown.dealt());
    case v1::CountdownEvent::kAnswered:
      if (!countdown.answered().has_answer()) return fmt::format("{} has sealed an answer.", name);
      return fmt::format("{} answered {}.", name, InWords(countdown.answered().answer()));
    case v1::CountdownEvent::kPicking:
      return fmt::format("{} is picking the numbers.", name);
    case v1::CountdownEvent::kDeclared:
      if (!countdown.declared().has_value()) return fmt::format("{} has declared.", name);
      return fmt::format("{} declared {}.", name, countdown.declared().value());
    case v1::CountdownEvent::kWorkingBegan:
      return DescribeDeclarations(countdown.working_began());
    case v1::CountdownEvent::kWorked:
      return fmt::format("{} gave a line of working.", name);
    case v1::CountdownEvent::kHinted:
      if (countdown.hinted().step().empty()) return fmt::format("{} took a hint.", name);
      return fmt::format("Your hint: start with {}.", countdown.hinted().step());
    default:
      return name + (countdown.passed().out_of_time() ? " is out of time." : " passed.");
  }
}

std::string DescribeReveal(const v1::RoundResult& result) {
  const auto& reveal = result.countdown();
  std::vector<std::string> sentences;
  if (reveal.other_levels().empty() || !reveal.players().empty())
    sentences.push_back(DescribePuzzlesEnd(reveal));
  for (const v1::CountdownReveal& other : reveal.other_levels())
    sentences.push_back(fmt::format("Level {}: {}", other.level(), DescribePuzzlesEnd(other)));
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace parlour::countdown
