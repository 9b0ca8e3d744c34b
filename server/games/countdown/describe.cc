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

}  // namespace

std::string DescribeEvent(const v1::Event& event) {
  const std::string& name = event.player().name();
  const auto& countdown = event.countdown();
  switch (countdown.kind_case()) {
    case v1::CountdownEvent::kDealt:
      return fmt::format("Make {} from {}.", countdown.dealt().target(),
                         fmt::join(countdown.dealt().tiles(), " "));
    case v1::CountdownEvent::kAnswered:
      if (!countdown.answered().has_answer()) return fmt::format("{} has sealed an answer.", name);
      return fmt::format("{} answered {}.", name, InWords(countdown.answered().answer()));
    case v1::CountdownEvent::kPicking:
      return fmt::format("{} is picking the numbers.", name);
    case v1::CountdownEvent::kDeclared:
      if (!countdown.declared().has_value()) return fmt::format("{} has declared.", name);
      return fmt::format("{} declared {}.", name, countdown.declared().value());
    case v1::CountdownEvent::kWorkingBegan:
      return "Declaring is over. Those who declared now give their working.";
    default:
      return fmt::format("{} passed.", name);
  }
}

std::string DescribeReveal(const v1::RoundResult& result) {
  const auto& reveal = result.countdown();
  std::string closest = reveal.answers().empty()
                            ? "Nobody gave an answer."
                            : fmt::format("The closest answer was {}.", InWords(reveal.answers(0)));
  if (!reveal.answers().empty() && reveal.answers(0).expression() == reveal.best().expression())
    return closest;
  return fmt::format("{} The solver's best answer is {}.", closest, InWords(reveal.best()));
}

}  // namespace parlour::countdown
