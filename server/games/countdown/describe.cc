#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/games/countdown/countdown.h"

namespace parlour::countdown {
namespace {

std::string InWords(const v1::CountdownAnswer& answer) {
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
    default:
      return fmt::format("{} passed.", name);
  }
}

std::string DescribeReveal(const v1::RoundResult& result) {
  const auto& reveal = result.countdown();
  if (reveal.answers().empty()) return "Nobody answered.";
  return fmt::format("The closest answer was {}.", InWords(reveal.answers(0)));
}

}  // namespace parlour::countdown
