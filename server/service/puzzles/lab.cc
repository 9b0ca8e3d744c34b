// The call that compares strategies for cracking locks.
#include <numeric>

#include "common/games/lock/trial.h"
#include "common/text/text.h"
#include "server/service/puzzles/puzzle_service.h"

namespace parlour {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the table of calls takes members.
Result<v1::RunLabResponse> PuzzleService::RunLab(const Caller& caller,
                                                 const v1::RunLabRequest& request) {
  constexpr int kMostLocks = 1'000;
  constexpr int kMostStrategies = 4;
  constexpr double kMostCodes = 10'000;
  lock::Trial trial{.locks = request.has_locks() ? request.locks() : kMostLocks,
                    .seed = request.seed(),
                    .each_digit = request.each_digit()};
  if (request.has_digits()) trial.shape.digits = request.digits();
  if (request.has_symbols()) trial.shape.symbols = request.symbols();
  trial.shape.distinct = request.distinct();
  PARLOUR_TRY(lock::CheckShape(trial.shape));
  if (request.strategies().empty() || request.strategies_size() > kMostStrategies)
    return Refuse(reason::kBadConfig, "Choose 1 to {most} strategies.", "most"_a = kMostStrategies);
  if (lock::CountCodes(trial.shape) > kMostCodes || trial.locks > kMostLocks) {
    return Refuse(
        reason::kBadConfig,
        "The server runs up to 1,000 locks of up to 10,000 codes. For more, use parlour lab.",
        "detail"_a = "run_too_large");
  }
  PARLOUR_TRY(CheckMayBlock(caller));
  v1::RunLabResponse response;
  for (const std::string& name : request.strategies()) {
    const auto strategy = lock::StrategyNamed(name);
    if (!strategy)
      return Refuse(reason::kBadConfig, "There is no strategy called {strategy}.",
                    "strategy"_a = Excerpt(name));
    trial.strategy = *strategy;
    const auto attempts = lock::RunTrial(trial);
    PARLOUR_TRY(attempts);
    auto& result = *response.add_results();
    result.set_strategy(std::string(lock::NameOf(*strategy)));
    for (const std::int64_t count : *attempts) result.add_attempts(static_cast<int>(count));
    result.set_mean(std::accumulate(result.attempts().begin(), result.attempts().end(), 0.0) /
                    result.attempts_size());
    if (const auto expected = lock::ExpectedAttempts(trial.shape, *strategy))
      result.set_expected(*expected);
  }
  return response;
}

}  // namespace parlour
