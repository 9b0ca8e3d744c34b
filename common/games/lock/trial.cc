#include "common/games/lock/trial.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "common/crypto/random.h"
#include "common/games/lock/codes.h"
#include "common/games/lock/decision_tree.h"
#include "common/games/lock/scoring.h"

namespace parlour::lock {
namespace {

constexpr double kMostTrialLocks = 1e7;
constexpr double kMostRandomAttempts = 4e9;
constexpr int kProgressSteps = 1'000;

double MostCodesFor(const Trial& trial) {
  if (!UsesPegs(trial.strategy)) return 1e15;               // A double still holds every count.
  if (trial.strategy == Strategy::kConsistent) return 1e7;  // Every code is held in memory.
  return trial.each_digit ? 1e4 : 1e5;  // Every code is scored against the others.
}

// "10,000", or "1e+24" when the last figures are not known.
std::string Size(double count) {
  if (count > 1e15) return fmt::format("{:.3g}", count);
  std::string text = fmt::format("{:.0f}", count);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, 1, ',');
  return text;
}

Result<> CheckSize(const Trial& trial) {
  const double codes = CountCodes(trial.shape);
  if (codes > MostCodesFor(trial)) {
    return Refuse(reason::kBadConfig,
                  "This lock has {codes} codes, and {strategy} can take at most {most}. Use fewer "
                  "digits or symbols.",
                  "codes"_a = Size(codes), "strategy"_a = NameOf(trial.strategy),
                  "most"_a = Size(MostCodesFor(trial)), "detail"_a = "run_too_large");
  }
  const double locks = trial.locks ? static_cast<double>(*trial.locks) : codes;
  if (locks > kMostTrialLocks) {
    return Refuse(
        reason::kBadConfig, "This run has {locks} locks, and the most is {most}. Use fewer locks.",
        "locks"_a = Size(locks), "most"_a = Size(kMostTrialLocks), "detail"_a = "run_too_large");
  }
  if (trial.strategy != Strategy::kShuffled && trial.strategy != Strategy::kRandom) return Ok{};
  const double attempts = std::round(locks * *ExpectedAttempts(trial.shape, trial.strategy));
  if (attempts <= kMostRandomAttempts) return Ok{};
  return Refuse(reason::kBadConfig,
                "With {codes} codes, {strategy} would make about {attempts} attempts in this run, "
                "and the most is {most}. "
                "Use fewer locks, digits or symbols.",
                "codes"_a = Size(codes), "strategy"_a = NameOf(trial.strategy),
                "attempts"_a = Size(attempts), "most"_a = Size(kMostRandomAttempts),
                "detail"_a = "run_too_large");
}

// The rank of each lock's secret.
std::vector<std::int64_t> DrawSecrets(const Trial& trial, Random& random) {
  if (!trial.locks) {
    std::vector<std::int64_t> all(static_cast<std::size_t>(CountCodes(trial.shape)));
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  std::vector<std::int64_t> secrets(*trial.locks);
  for (std::int64_t& secret : secrets) {
    secret = RankOf(trial.shape, RandomCombination(trial.shape, random));
  }
  return secrets;
}

std::int64_t CrackBlind(Strategy strategy, std::uint64_t codes, std::uint64_t secret,
                        Random& random) {
  if (strategy == Strategy::kSequential) return static_cast<std::int64_t>(secret) + 1;
  // `shuffled` draws from a list of untried codes and fills the gap with the list's last code. Only
  // the secret's index in that list matters, so the list itself is not stored.
  for (std::int64_t attempts = 1;; ++attempts) {
    const std::uint64_t drawn = random.Below(codes);
    if (drawn == secret) return attempts;
    if (strategy == Strategy::kShuffled) {
      --codes;
      if (secret == codes) secret = drawn;
    }
  }
}

}  // namespace

Result<> CheckTrial(const Trial& trial) {
  PARLOUR_TRY(CheckShape(trial.shape));
  if (trial.locks && *trial.locks < 1) {
    return Refuse(reason::kBadConfig, "A run needs at least 1 lock, not {locks}.",
                  "locks"_a = *trial.locks);
  }
  if (trial.first_guess) {
    if (!UsesPegs(trial.strategy)) {
      return Refuse(reason::kBadConfig,
                    "A first guess needs a strategy that uses pegs, not {strategy}.",
                    "strategy"_a = NameOf(trial.strategy));
    }
    if (const auto fits = CheckCombination(trial.shape, *trial.first_guess); !fits) {
      return Refuse(fits.error().reason, "The first guess does not fit. {cause}",
                    "cause"_a = fits.error().message);
    }
  }
  return CheckSize(trial);
}

Result<std::vector<std::int64_t>> RunTrial(const Trial& trial,
                                           const std::function<void(double fraction)>& progress) {
  PARLOUR_TRY(CheckTrial(trial));
  int reported = 0;
  const auto report = [&](double fraction) {
    const int step = static_cast<int>(fraction * kProgressSteps);
    if (!progress || step == reported) return;
    reported = step;
    progress(fraction);
  };
  Random random(trial.seed);
  const std::vector<std::int64_t> secrets = DrawSecrets(trial, random);
  if (UsesPegs(trial.strategy)) return CrackWithPegs(trial, secrets, BestInstructions(), report);

  const auto codes = static_cast<std::uint64_t>(CountCodes(trial.shape));
  std::vector<std::int64_t> attempts;
  attempts.reserve(secrets.size());
  for (const std::int64_t secret : secrets) {
    attempts.push_back(CrackBlind(trial.strategy, codes, secret, random));
    report(static_cast<double>(attempts.size()) / static_cast<double>(secrets.size()));
  }
  return attempts;
}

std::optional<double> ExpectedAttempts(const Shape& shape, Strategy strategy) {
  if (UsesPegs(strategy)) return std::nullopt;
  const double codes = CountCodes(shape);
  return strategy == Strategy::kRandom ? codes : (codes + 1) / 2;
}

std::optional<double> ChanceOfAtMost(const Shape& shape, Strategy strategy, std::int64_t attempts) {
  if (UsesPegs(strategy)) return std::nullopt;
  if (attempts < 1) return 0.0;
  const double codes = CountCodes(shape);
  const auto tries = static_cast<double>(attempts);
  if (strategy == Strategy::kRandom) return -std::expm1(tries * std::log1p(-1 / codes));
  return std::min(1.0, tries / codes);
}

}  // namespace parlour::lock
