#include "common/games/lock/strategy.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "common/crypto/random.h"
#include "common/games/lock/codes.h"
#include "common/games/lock/decision_tree.h"
#include "common/games/lock/pegs.h"
#include "common/games/lock/possible.h"
#include "common/games/lock/scoring.h"
#include "common/games/lock/trial.h"
#include "tests/support/reference/plain_cracker.h"

namespace parlour::lock {
namespace {

using enum Strategy;
using Attempts = std::vector<std::int64_t>;

std::int64_t TotalOf(const Attempts& attempts) {
  return std::reduce(attempts.begin(), attempts.end());
}

double MeanOf(const Attempts& attempts) {
  return static_cast<double>(TotalOf(attempts)) / static_cast<double>(attempts.size());
}

std::string RefusalOf(const Trial& trial) {
  const auto result = RunTrial(trial);
  return result ? "" : result.error().message;
}

TEST(Strategies, AreFoundByName) {
  std::string names;
  for (const Strategy strategy : AllStrategies()) {
    EXPECT_EQ(StrategyNamed(NameOf(strategy)), strategy);
    names.append(NameOf(strategy)).append(UsesPegs(strategy) ? "* " : " ");
  }
  EXPECT_EQ(names,
            "sequential shuffled random consistent* knuth* most-parts* expected-size* entropy* ");
  EXPECT_EQ(StrategyNamed(" Knuth"), kKnuth);
  EXPECT_EQ(StrategyNamed("best"), std::nullopt);
}

TEST(Strategies, CountAndRankCodesInRisingOrder) {
  for (const Shape shape : {Shape{1, 2}, Shape{3, 4}, Shape{3, 5, true}, Shape{4, 4, true}}) {
    std::vector<Digits> codes;
    Digits code = LowestCombination(shape);
    do {
      EXPECT_EQ(RankOf(shape, code), std::ssize(codes));
      codes.push_back(code);
    } while (NextCombination(shape, code));
    EXPECT_EQ(codes, reference::PlainCodes(shape));
    EXPECT_EQ(CountCodes(shape), codes.size());
  }
}

TEST(PegStrategies, ReproduceThePublishedTotalsAndWorstCases) {
  struct Published {
    Shape shape;
    Strategy strategy;
    int total;
    int worst;
    std::optional<Digits> opener;
  };
  const Shape pegs{4, 6};
  const Shape bulls{4, 10, true};
  for (const Published& row : std::vector<Published>{
           {pegs, kConsistent, 7'471, 9, Digits{0, 0, 0, 0}},
           {pegs, kKnuth, 5'801, 5, Digits{0, 0, 1, 1}},
           {pegs, kMostParts, 5'668, 6, Digits{0, 0, 1, 2}},
           {pegs, kExpectedSize, 5'696, 6, Digits{0, 0, 1, 2}},
           {pegs, kEntropy, 5'722, 6, Digits{0, 1, 2, 3}},
           {bulls, kConsistent, 28'024, 9},
           {bulls, kKnuth, 27'139, 7},
           {bulls, kMostParts, 26'751, 8},
           {bulls, kExpectedSize, 26'551, 7},
           {bulls, kEntropy, 26'424, 8},
       }) {
    SCOPED_TRACE(row.total);
    const Attempts attempts = *RunTrial({row.shape, row.strategy});
    EXPECT_EQ(TotalOf(attempts), row.total);
    EXPECT_EQ(std::ranges::max(attempts), row.worst);
    if (row.opener) {
      EXPECT_EQ(attempts[RankOf(row.shape, *row.opener)], 1);
    }
  }
}

TEST(PegStrategies, ReproduceThePublishedMeansOfKnuthOnLargerLocks) {
  const Attempts four = *RunTrial({{4, 10}, kKnuth, {}, Digits{0, 1, 2, 3}});
  EXPECT_NEAR(MeanOf(four), 5.8103, 0.00005);
  EXPECT_EQ(std::ranges::max(four), 7);
  const Attempts five = *RunTrial({{5, 8}, kKnuth, {}, Digits{0, 0, 1, 1, 2}});
  EXPECT_NEAR(MeanOf(five), 5.6084, 0.00005);
  EXPECT_EQ(std::ranges::max(five), 7);
}

void ExpectPlainPlay(const Trial& trial) {
  const Attempts plain =
      reference::PlainCrack(trial.shape, trial.strategy, trial.first_guess, trial.each_digit);
  std::vector<std::int64_t> secrets(plain.size());
  std::iota(secrets.begin(), secrets.end(), 0);
  for (const Instructions instructions : {Instructions::kPortable, BestInstructions()}) {
    EXPECT_EQ(CrackWithPegs(trial, secrets, instructions), plain)
        << NameOf(trial.strategy) << " on " << trial.shape.digits << " of " << trial.shape.symbols;
  }
}

TEST(PegStrategies, PlayEverySecretAsThePlainSearchDoesWithAnyInstructions) {
  Random random(5);
  const std::vector<Shape> shapes = {{1, 2}, {1, 100}, {2, 2, true}, {2, 17},      {3, 8},
                                     {4, 5}, {6, 3},   {9, 2},       {3, 9, true}, {5, 5, true}};
  for (const Shape& shape : shapes) {
    for (const Strategy strategy : AllStrategies()) {
      if (!UsesPegs(strategy)) continue;
      ExpectPlainPlay({shape, strategy});
      ExpectPlainPlay({shape, strategy, {}, RandomCombination(shape, random)});
    }
  }
}

TEST(PegStrategies, PlayAsThePlainSearchDoesWithAClueOnEachDigit) {
  for (const Shape& shape :
       std::vector<Shape>{{1, 9}, {2, 12}, {3, 7}, {4, 4}, {5, 3}, {3, 8, true}}) {
    for (const Strategy strategy : AllStrategies()) {
      if (UsesPegs(strategy))
        ExpectPlainPlay({.shape = shape, .strategy = strategy, .each_digit = true});
    }
  }
}

TEST(PegStrategies, CountEachClueOfTheLongestLockInAPartOfItsOwn) {
  const Shape shape{kMostDigits, 3};
  Random random(6);
  const Digits guess = RandomCombination(shape, random);
  const GuessBlocks blocks(shape, std::vector{CodeOf(guess)});
  std::vector<Target> batch;
  std::map<std::pair<int, int>, int> expected;
  while (batch.size() < kBatch) {
    const Digits secret = batch.empty() ? guess : RandomCombination(shape, random);
    const Pegs pegs = ScorePegs(secret, guess);
    ++expected[{pegs.exact, pegs.misplaced}];
    batch.emplace_back(CodeOf(secret), shape.digits);
  }
  for (const Instructions instructions : {Instructions::kPortable, BestInstructions()}) {
    Split split{};
    SplitBatch(instructions, shape.digits, blocks[0], batch, split);
    std::vector<int> sizes;
    for (const Row& part : split.parts) {
      if (part.lanes.back() > 0) sizes.push_back(part.lanes.back());
    }
    EXPECT_TRUE(std::ranges::equal(sizes, std::views::values(expected)));
  }
}

TEST(Trials, GiveEveryStrategyTheSameSecretsForOneSeed) {
  const Shape shape{4, 6};
  const Attempts places = *RunTrial({shape, kSequential, 40, {}, 7});
  EXPECT_NE(places, *RunTrial({shape, kSequential, 40, {}, 8}));
  for (const Strategy strategy : {kConsistent, kKnuth, kEntropy}) {
    const Attempts all = *RunTrial({shape, strategy});
    Attempts expected;
    for (const std::int64_t place : places) expected.push_back(all[place - 1]);
    EXPECT_EQ(*RunTrial({shape, strategy, 40, {}, 7}), expected);
  }
}

TEST(Trials, ReportRisingProgressThatEndsAtOne) {
  for (const Strategy strategy : AllStrategies()) {
    std::vector<double> fractions;
    ASSERT_TRUE(RunTrial({{4, 6}, strategy, 50}, [&](double done) { fractions.push_back(done); }));
    ASSERT_GT(fractions.size(), 10U);
    EXPECT_TRUE(std::ranges::is_sorted(fractions));
    EXPECT_EQ(fractions.back(), 1);
  }
}

TEST(Trials, ThatAreTooLargeAreRefusedWithTheirSize) {
  EXPECT_EQ(RefusalOf({{6, 10}, kKnuth, 1}),
            "This lock has 1,000,000 codes, and knuth can take at most 100,000. Use fewer digits "
            "or symbols.");
  EXPECT_NE(RefusalOf({{12, 100}, kSequential, 1}).find("1e+24 codes"), std::string::npos);
  EXPECT_NE(RefusalOf({{8, 10}, kConsistent, 1}).find("100,000,000 codes"), std::string::npos);
  EXPECT_NE(RefusalOf({{8, 10}, kSequential}).find("100,000,000 locks"), std::string::npos);
  EXPECT_NE(RefusalOf({{7, 10}, kRandom, 1'000}).find("10,000,000,000 attempts"),
            std::string::npos);
}

TEST(Trials, ThatMakeNoSenseAreRefused) {
  EXPECT_EQ(RefusalOf({{4, 6}, kKnuth, 0}), "A run needs at least 1 lock, not 0.");
  EXPECT_EQ(RefusalOf({{0, 6}, kKnuth}), "A lock has 1 to 12 digits, not 0.");
  EXPECT_EQ(RefusalOf({{2, 6}, kKnuth, 1, Digits{0, 6}}),
            "The first guess does not fit. Each digit of this lock is from 0 to 5.");
  EXPECT_EQ(RefusalOf({{2, 6}, kRandom, 1, Digits{0, 1}}),
            "A first guess needs a strategy that uses pegs, not random.");
}

TEST(BlindStrategies, MeetThePublishedMeansOverAThousandLocks) {
  struct Published {
    Strategy strategy;
    double mean;
    double standard_error;
  };
  for (const auto [strategy, mean, error] :
       {Published{kSequential, 5'000.5, 91}, {kShuffled, 5'000.5, 91}, {kRandom, 10'000, 316}}) {
    EXPECT_EQ(ExpectedAttempts({4, 10}, strategy), mean);
    const Attempts attempts = *RunTrial({{4, 10}, strategy, 1'000, {}, 1});
    EXPECT_NEAR(MeanOf(attempts), mean, 3 * error);
    double squares = 0;
    for (const auto count : attempts) squares += std::pow(static_cast<double>(count) - mean, 2);
    EXPECT_NEAR(std::sqrt(squares) / 1'000, error, 0.15 * error);
  }
  EXPECT_EQ(MeanOf(*RunTrial({{4, 10}, kSequential})), 5'000.5);
}

TEST(BlindStrategies, FollowTheDistributionsOfTheory) {
  const Shape shape{2, 4, true};
  for (const Strategy strategy : {kSequential, kShuffled, kRandom}) {
    const Attempts attempts = *RunTrial({shape, strategy, 40'000, {}, 2});
    for (int most = 0; most <= 60; ++most) {
      const auto within = std::ranges::count_if(attempts, [&](auto n) { return n <= most; });
      EXPECT_NEAR(static_cast<double>(within) / 40'000, *ChanceOfAtMost(shape, strategy, most),
                  0.01);
    }
    EXPECT_EQ(std::ranges::max(attempts) > 12, strategy == kRandom);
  }
  EXPECT_EQ(ExpectedAttempts(shape, kKnuth), std::nullopt);
  EXPECT_EQ(ChanceOfAtMost(shape, kKnuth, 3), std::nullopt);
}

TEST(PossibleCodes, AreCountedAfterEachClue) {
  const std::vector<Clue> clues = {{{0, 0, 1, 1}, {0, 0}},
                                   {{2, 2, 2, 2}, {1, 0}},
                                   {{2, 3, 4, 5}, {4, 0}},
                                   {{2, 3, 4, 5}, {0, 0}}};
  EXPECT_EQ(CountPossible({4, 6}, clues), (Attempts{256, 108, 1, 0}));
  EXPECT_EQ(CountPossible({4, 10, true}, std::vector<Clue>{{{0, 1, 2, 3}, {0, 1}}}),
            Attempts{1'440});
}

TEST(PossibleCodes, AreNotCountedForAHugeLockOrAGuessThatDoesNotFit) {
  EXPECT_EQ(CountPossible({12, 10}, {}), std::nullopt);
  EXPECT_EQ(CountPossible({2, 6}, std::vector<Clue>{{{0, 200}, {0, 0}}}), std::nullopt);
}

}  // namespace
}  // namespace parlour::lock
