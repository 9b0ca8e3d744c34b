#include "client/console/games/lock/lab/command.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <system_error>
#include <utility>

#include "client/console/commands/json_line.h"
#include "client/console/commands/output_file.h"
#include "client/console/games/lock/lab/outcome.h"
#include "client/console/games/lock/lab/plot.h"
#include "client/console/games/lock/lab/progress_bar.h"
#include "client/console/games/lock/lab/report.h"
#include "client/console/plain/printing.h"
#include "common/crypto/random.h"
#include "common/games/lock/strategy.h"
#include "common/games/lock/trial.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// What the trials of all the strategies have in common.
Result<lock::Trial> ReadTrial(const Experiment& experiment) {
  PARLOUR_TRY(lock::CheckShape(experiment.shape));
  // A seed that is drawn is short, so that it is easy to type again.
  lock::Trial trial{.shape = experiment.shape,
                    .seed = Random::FromEntropy().Below(1'000'000),
                    .each_digit = experiment.each_digit};
  if (Folded(experiment.locks) != "all") {
    trial.locks = ParseInteger(experiment.locks);
    if (trial.locks.value_or(0) < 1) {
      return Refuse(reason::kBadConfig, R"(--locks: give a count from 1, or "all", not "{typed}".)",
                    "typed"_a = Excerpt(experiment.locks));
    }
  }
  if (experiment.seed) {
    const std::int64_t seed = ParseInteger(*experiment.seed).value_or(-1);
    if (seed < 0) {
      return Refuse(reason::kBadConfig, "--seed: give a whole number below 2^63, not \"{typed}\".",
                    "typed"_a = Excerpt(*experiment.seed));
    }
    trial.seed = seed;
  }
  if (experiment.first_guess) {
    const auto guess = lock::ReadDigits(trial.shape, *experiment.first_guess);
    const Result<> fits = guess ? lock::CheckCombination(trial.shape, *guess) : guess.error();
    if (!fits)
      return Refuse(reason::kBadConfig, "--first-guess: {cause}", "cause"_a = fits.error().message);
    trial.first_guess = *guess;
  }
  return trial;
}

Result<std::vector<lock::Trial>> ReadTrials(const Experiment& experiment) {
  const auto common = ReadTrial(experiment);
  if (!common) return common.error();
  std::vector<lock::Trial> trials;
  bool pegs = false;
  std::vector<std::string> names = experiment.strategies;
  if (names.empty()) names = {"sequential", experiment.each_digit ? "consistent" : "random"};
  for (const std::string& name : names) {
    const auto strategy = lock::StrategyNamed(Folded(name));
    if (!strategy) {
      return Refuse(reason::kBadConfig,
                    "--strategy: there is no \"{typed}\". Choose from {choices}.",
                    "typed"_a = Excerpt(name), "choices"_a = StrategyNames());
    }
    if (std::ranges::count(trials, *strategy, &lock::Trial::strategy) > 0) continue;
    lock::Trial& trial = trials.emplace_back(*common);
    trial.strategy = *strategy;
    if (!lock::UsesPegs(*strategy)) trial.first_guess.reset();
    pegs |= lock::UsesPegs(*strategy);
  }
  if (experiment.first_guess && !pegs) {
    return Refuse(reason::kBadConfig, "--first-guess needs a strategy with pegs, such as knuth.");
  }
  return trials;
}

Result<> CheckOutputNames(const Experiment& experiment) {
  if (experiment.plot.empty()) return Ok{};
  const std::string extension = Folded(std::filesystem::path(experiment.plot).extension().string());
  if (!extension.empty() && extension != ".svg") {
    return Refuse(reason::kBadConfig, "--plot draws SVG, so give a name that ends in .svg.");
  }
  const auto place = [](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::path(".") / file, ignored);
  };
  if (!experiment.csv.empty() && place(experiment.csv) == place(experiment.plot)) {
    return Refuse(reason::kBadConfig, "--csv and --plot need a file each.");
  }
  return Ok{};
}

Json OutcomeAsJson(const lab::Outcome& outcome, std::uint64_t seed) {
  const auto expected = lock::ExpectedAttempts(outcome.shape, outcome.strategy);
  return {{"strategy", lock::NameOf(outcome.strategy)},
          {"locks", outcome.attempts.size()},
          {"total", outcome.total},
          {"max", outcome.worst},
          {"mean", outcome.mean},
          {"median", outcome.median},
          {"expected", expected ? Json(*expected) : Json()},
          {"digits", outcome.shape.digits},
          {"symbols", outcome.shape.symbols},
          {"distinct", outcome.shape.distinct},
          {"seed", seed}};
}

Result<> RunTrials(const std::vector<lock::Trial>& trials, const Experiment& experiment,
                   bool json) {
  for (const lock::Trial& trial : trials) PARLOUR_TRY(lab::CheckCountable(trial));
  PARLOUR_TRY(CheckOutput(experiment.csv));
  PARLOUR_TRY(CheckOutput(experiment.plot));

  std::vector<lab::Outcome> outcomes;
  for (const lock::Trial& trial : trials) {
    lab::ProgressBar bar(lock::NameOf(trial.strategy));
    auto attempts = lock::RunTrial(trial, [&bar](double done) { bar.Show(done); });
    if (!attempts) return attempts.error();
    outcomes.push_back(lab::Summarise(trial, *std::move(attempts)));
  }

  // The files come first: a reader of standard output that stops early ends the program.
  const std::uint64_t seed = trials.front().seed;
  const Result<> csv =
      experiment.csv.empty() ? Ok{} : WriteOutput(experiment.csv, lab::CountsAsCsv(outcomes));
  const Result<> plot =
      experiment.plot.empty() ? Ok{} : WriteOutput(experiment.plot, lab::PlotAsSvg(outcomes, seed));
  if (json) {
    for (const lab::Outcome& outcome : outcomes) PrintJson(OutcomeAsJson(outcome, seed));
  } else {
    PrintLines(lab::ReportLines(outcomes, seed));
    PrintLines(lab::GrowthLines(outcomes, seed));
  }
  return csv ? plot : csv;
}

}  // namespace

std::string StrategyNames() {
  std::string names;
  for (const lock::Strategy strategy : lock::AllStrategies()) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", lock::NameOf(strategy));
  }
  return names;
}

Exit RunLab(const Experiment& experiment, bool json) {
  const auto trials = ReadTrials(experiment);
  if (!trials) return PrintError(trials.error().message, Exit::kWrongUsage);
  const auto named = CheckOutputNames(experiment);
  if (!named) return PrintError(named.error().message, Exit::kWrongUsage);
  const auto ran = RunTrials(*trials, experiment, json);
  return ran ? Exit::kDone : PrintError(ran.error().message);
}

}  // namespace parlour::client
