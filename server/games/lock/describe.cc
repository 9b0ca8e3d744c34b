#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/games/lock/combination.h"
#include "common/text/text.h"
#include "server/games/lock/lock.h"
#include "server/games/lock/state.h"

namespace parlour::lock {
namespace {

std::string Written(const google::protobuf::RepeatedField<int>& digits) {
  if (digits.empty()) return "nothing";
  return FormatDigits(SpanOf(digits));
}

std::string DescribeTry(const std::string& name, const v1::LockEvent::Tried& tried) {
  const auto& guess = tried.guess();
  if (tried.opened()) {
    return fmt::format("{} opened the lock{} in {}.", name,
                       tried.has_guess() ? " with " + Written(guess.digits()) : "",
                       Counted(tried.attempts(), "attempt"));
  }
  std::string text = fmt::format("{} made attempt {}.", name, tried.attempts());
  if (tried.batch() > 0) {
    text = fmt::format("{} tried {} without opening the lock ({} in all).", name,
                       Counted(tried.batch(), "combination"), tried.attempts());
  } else if (tried.has_guess()) {
    const std::string clue =
        guess.has_exact() ? DescribeClue(ClueIn(guess)) : "the lock stays shut";
    text = fmt::format("{} tried {}: {} (attempt {}).", name, Written(guess.digits()), clue,
                       tried.attempts());
  }
  return tried.frozen() ? text + " The keypad is frozen until more attempts are allowed." : text;
}

std::string DescribeAllowed(const v1::Event& event) {
  const auto& allowed = event.lock().allowed();
  const std::string& cracker = allowed.cracker().name();
  if (!event.has_player()) return fmt::format("Nobody allowed {} more attempts.", cracker);
  if (allowed.attempts() == 0) {
    return fmt::format("{} refused {} more attempts.", event.player().name(), cracker);
  }
  return fmt::format("{} allowed {} {}.", event.player().name(), cracker,
                     Counted(allowed.attempts(), "more attempt"));
}

}  // namespace

std::string DescribeEvent(const v1::Event& event) {
  const std::string name = NameOf(event.player());
  const auto& lock = event.lock();
  switch (lock.kind_case()) {
    case v1::LockEvent::kAdded: {
      const auto& crackers = lock.added().crackers();
      if (crackers.empty()) {
        return fmt::format("{} added lock {}: {} from 0 to {}.", name, lock.lock(),
                           Counted(lock.added().digits(), "digit"), lock.added().symbols() - 1);
      }
      return fmt::format("{} is choosing a combination for {}.", name,
                         crackers.size() == 1 ? crackers[0].name() : "the others");
    }
    case v1::LockEvent::kSet:
      return fmt::format("{} has set the lock.", name);
    case v1::LockEvent::kKeyed:
      if (lock.keyed().keypad().empty()) return fmt::format("{} used the keypad.", name);
      return fmt::format("{} has entered {}.", name, Written(lock.keyed().keypad()));
    case v1::LockEvent::kTried:
      return DescribeTry(name, lock.tried());
    case v1::LockEvent::kAllowed:
      return DescribeAllowed(event);
    case v1::LockEvent::kGaveUp:
      return name + (lock.gave_up().out_of_time() ? " is out of time." : " gave up.");
    case v1::LockEvent::kHinted:
      if (!lock.hinted().has_ruled_out()) return fmt::format("{} took a hint.", name);
      return fmt::format("Your hint: there is no {} in the combination.",
                         lock.hinted().ruled_out());
    default:
      return fmt::format("It is {}'s turn.", name);
  }
}

std::string DescribeReveal(const v1::RoundResult& result) {
  const auto& locks = result.lock().locks();
  if (locks.size() == 1) return fmt::format("The combination was {}.", Written(locks[0].digits()));
  std::vector<std::string> sentences;
  for (const auto& lock : locks) {
    sentences.push_back(
        fmt::format("{}'s combination was {}.", NameOf(lock.setter()), Written(lock.digits())));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace parlour::lock
