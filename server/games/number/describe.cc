#include <fmt/ranges.h>

#include "common/text/text.h"
#include "server/games/number/number.h"

namespace parlour::number {
namespace {

std::string DescribeGuess(const std::string& name, const v1::NumberEvent::Guessed& guessed) {
  if (guessed.found()) {
    return fmt::format("{} found the number in {}.", name, Counted(guessed.guesses(), "guess"));
  }
  if (!guessed.has_guess()) {
    return guessed.guesses() == 1 ? fmt::format("{} made a guess.", name)
                                  : fmt::format("{} made guess {}.", name, guessed.guesses());
  }
  const auto& guess = guessed.guess();
  if (guess.hint() == v1::NUMBER_HINT_UNSPECIFIED) {
    return fmt::format("{} sealed the guess {}, worth {} if it is right.", name, guess.value(),
                       Counted(guess.worth(), "point"));
  }
  return fmt::format("{} guessed {}: the number is {}.", name, guess.value(),
                     guess.hint() == v1::NUMBER_HINT_HIGHER ? "higher" : "lower");
}

}  // namespace

std::string DescribeEvent(const v1::Event& event) {
  const std::string name = NameOf(event.player());
  const auto& number = event.number();
  switch (number.kind_case()) {
    case v1::NumberEvent::kBegan:
      return fmt::format("{} is thinking of a number from 1 to {}.", name, number.began().max());
    case v1::NumberEvent::kChosen:
      return fmt::format("{} has chosen the number.", name);
    case v1::NumberEvent::kListShown:
      return fmt::format("Here is list {}.", number.list_shown().list());
    case v1::NumberEvent::kListAnswered:
      return fmt::format("{} says the number is {}in list {}.", name,
                         number.list_answered().in_list() ? "" : "not ",
                         number.list_answered().list());
    case v1::NumberEvent::kGuessed:
      return DescribeGuess(name, number.guessed());
    case v1::NumberEvent::kUndone:
      return fmt::format("{} took back the answer to list {}. Any guess made since is returned.",
                         name, number.undone().list());
    default:
      return name + (number.passed().out_of_time() ? " is out of time." : " passed.");
  }
}

std::string DescribeReveal(const v1::RoundResult& result) {
  const auto& reveal = result.number();
  if (reveal.terms_size() > 1) {
    return fmt::format("The number was {0}. The yes lists begin {1} = {0}.", reveal.number(),
                       fmt::join(reveal.terms(), " + "));
  }
  if (!reveal.has_lie()) return fmt::format("The number was {}.", reveal.number());
  return fmt::format("The number was {}, and the lie was about list {}.", reveal.number(),
                     reveal.lie());
}

}  // namespace parlour::number
