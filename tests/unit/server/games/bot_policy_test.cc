// Tests the bots' skill, speed and obedience to the rules. Some tests also print their figures.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "common/games/lock/pegs.h"
#include "common/options/tables.h"
#include "server/games/bot_timing.h"
#include "tests/support/service/random_play.h"
#include "tests/support/service/text_proto.h"
#include "tests/unit/server/games/bot_table.h"

namespace parlour::test {
namespace {

using std::chrono::seconds;
using testing::IsEmpty;

constexpr v1::BotLevel kEasyBot = v1::BOT_LEVEL_EASY;
constexpr v1::BotLevel kNormalBot = v1::BOT_LEVEL_NORMAL;
constexpr v1::BotLevel kHardBot = v1::BOT_LEVEL_HARD;

std::vector<std::string> SmallAndExtremeConfigs() {
  std::vector<std::string> configs{
      "lock { digits: 1 symbols: 2 }",
      "lock { digits: 1 symbols: 100 clues: LOCK_CLUES_NONE keypad_only: true }",
      "lock { digits: 12 symbols: 100 mode: LOCK_MODE_DUEL }",
      "lock { digits: 12 symbols: 12 distinct: true mode: LOCK_MODE_TURNS }",
      "lock { digits: 12 symbols: 2 keypad_only: true mode: LOCK_MODE_TURNS turn_seconds: 9 }",
      "lock { attempt_limit: 1 house: true } clocks: false",
      "lock { digits: 12 symbols: 100 clues: LOCK_CLUES_NONE distinct: true } clocks: false",
      "lock { clues: LOCK_CLUES_NONE mode: LOCK_MODE_TURNS } clocks: false",
      "lock { choose_seconds: 1 crack_seconds: 1 }",
      "lock { digits: 12 symbols: 100 clues: LOCK_CLUES_EACH_DIGIT house: true }",
      "countdown { level: 10 give_results: true }",
      "countdown { format: COUNTDOWN_FORMAT_DECLARE strict: true level: 5 }",
      "countdown { operators: COUNTDOWN_OPERATORS_MULTIPLY_DIVIDE most_target: 100 }",
      "number { max: 2 lies: 1 }",
      "number { max: 255 lies: 1 } clocks: false",
      "number { max: 100 choose_seconds: 1 guess_seconds: 0 find_seconds: 1 }",
      "number { mode: NUMBER_MODE_HIGHER_LOWER max: 2 }",
      "number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000000 } clocks: false",
      "number { mode: NUMBER_MODE_HIGHER_LOWER choose_seconds: 1 find_seconds: 5 }",
      "countdown { seconds: 1 rules: COUNTDOWN_RULES_TV pick_seconds: 1 }",
      "countdown { format: COUNTDOWN_FORMAT_DECLARE seconds: 1 working_seconds: 1 }",
      "countdown { rules: COUNTDOWN_RULES_TV large: 0 } clocks: false",
      "countdown { difficulty: COUNTDOWN_DIFFICULTY_HARD format: COUNTDOWN_FORMAT_DECLARE }"};
  for (const std::string& config : SmallConfigs()) {
    if (BotsCanPlayAlone(config)) configs.push_back(config);
  }
  return configs;
}

TEST(BotPolicies, PlayEveryFormOfEveryGameInTimeAndAreNeverRefused) {
  for (const std::string& config : SmallAndExtremeConfigs()) {
    for (const auto& levels :
         {std::vector{kNormalBot}, std::vector{kEasyBot, kNormalBot, kHardBot}}) {
      const BotMatch match = PlayBots(config, levels, 1);
      EXPECT_THAT(match.faults, IsEmpty()) << config;
      EXPECT_THAT(match.delays, testing::Each(testing::Ge(kShortestBotDelay))) << config;
    }
  }
}

TEST(BotPolicies, TakeSecondsOverAMoveAndVary) {
  for (const char* config : {"lock {}", "number {}", "countdown {}"}) {
    std::vector<Time> delays = PlayBots(config, {kHardBot, kHardBot, kHardBot}, 1).delays;
    std::ranges::sort(delays);
    EXPECT_GE(delays[delays.size() / 2], seconds(1)) << config;
    EXPECT_GT(std::set(delays.begin(), delays.end()).size(), delays.size() * 3 / 4) << config;
  }
}

TEST(BotPolicies, TakeLongerOverHarderPuzzles) {
  const auto median = [](const std::string& difficulty) {
    const std::string config = "rounds: 41 countdown { difficulty: " + difficulty + " }";
    std::vector<Time> lengths = PlayBots(config, {kHardBot}, 1).lengths;
    std::ranges::sort(lengths);
    return lengths[lengths.size() / 2];
  };
  const Time easy = median("COUNTDOWN_DIFFICULTY_EASY");
  EXPECT_GT(easy, seconds(5));
  EXPECT_GT(median("COUNTDOWN_DIFFICULTY_HARD"), 2 * easy);
}

TEST(BotPolicies, HoldToOneGuessFromKeyToKey) {
  const BotMatch match = PlayBots("rounds: 10 lock { keypad_only: true }", {kHardBot}, 1);
  std::size_t tries = 0;
  for (const v1::RoundResult& round : match.rounds) {
    const v1::Cracker& cracker = round.lock().locks(0).crackers(0);
    EXPECT_EQ(cracker.state(), v1::CRACKER_STATE_OPENED);
    tries += cracker.attempts();
  }
  // Four digits and a try each time, and a clear before all but the first of a round.
  EXPECT_EQ(match.delays.size(), (6 * tries) - 10);
}

TEST(BotPolicies, AHardOneTriesNoCodeTwiceThoughItsBoardForgets) {
  const BotMatch match =
      PlayBots("rounds: 20 lock { digits: 2 clues: LOCK_CLUES_NONE }", {kHardBot}, 1);
  for (const v1::RoundResult& round : match.rounds) {
    EXPECT_EQ(round.lock().locks(0).crackers(0).state(), v1::CRACKER_STATE_OPENED);
  }
}

TEST(BotPolicies, ThinkOfEveryNumberAndTellEveryLie) {
  std::set<int> numbers;
  std::set<int> lies;
  const BotMatch match = PlayBots("rounds: 100 number { max: 5 lies: 1 }", {kEasyBot}, 1);
  for (const v1::RoundResult& round : match.rounds) {
    numbers.insert(round.number().number());
    lies.insert(round.number().lie());
  }
  EXPECT_THAT(numbers, testing::ElementsAre(1, 2, 3, 4, 5));
  EXPECT_THAT(lies, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6));
}

TEST(BotPolicies, AHardOneOpensLocksOfAnySize) {
  const auto crack = [](int digits, int symbols, int rounds) {
    const BotMatch match = PlayBots(
        fmt::format("rounds: {} clocks: false lock {{ digits: {} symbols: {} attempt_limit: 0 }}",
                    rounds, digits, symbols),
        {kHardBot}, 1);
    EXPECT_THAT(match.faults, IsEmpty());
    int opened = 0;
    for (const v1::RoundResult& round : match.rounds) opened += round.scores_size();
    fmt::print("{} of {}: opened {} of {}, {:.1f} tries, {} us a plan, {} us at most\n", digits,
               symbols, opened, rounds, static_cast<double>(match.delays.size()) / rounds,
               match.planning_time.count() / 1'000 / std::ssize(match.delays),
               match.longest_plan.count() / 1'000);
    return opened;
  };
  EXPECT_EQ(crack(4, 10, 100), 100);
  EXPECT_EQ(crack(8, 10, 10), 10);
  EXPECT_EQ(crack(4, 100, 10), 10);
  EXPECT_EQ(crack(12, 100, 10), 10);
}

TEST(BotPolicies, GiveUpOnAHopelessLockWithNoClock) {
  const BotMatch match =
      PlayBots("clocks: false lock { digits: 12 clues: LOCK_CLUES_NONE }", {kHardBot}, 1);
  const v1::Cracker& cracker = match.rounds.at(0).lock().locks(0).crackers(0);
  EXPECT_EQ(cracker.state(), v1::CRACKER_STATE_OUT);
  EXPECT_EQ(cracker.attempts(), 100);
}

TEST(BotPolicies, SolveMorePuzzlesAtHigherLevels) {
  const auto solved = [](v1::BotLevel level) {
    const BotMatch match = PlayBots("rounds: 100 countdown {}", {level}, 1);
    const auto exact = std::ranges::count_if(match.rounds, [](const v1::RoundResult& round) {
      return round.countdown().answers(0).distance() == 0;
    });
    fmt::print("{} solved {} of 100\n", v1::BotLevel_Name(level), exact);
    return exact;
  };
  const auto normal = solved(kNormalBot);
  EXPECT_LT(solved(kEasyBot), normal);
  EXPECT_GT(solved(kHardBot), normal);
}

TEST(BotPolicies, AHardOneTriesOnlyWhatFitsEveryClueOnADigit) {
  const BotMatch match =
      PlayBots("rounds: 50 lock { clues: LOCK_CLUES_EACH_DIGIT }", {kHardBot}, 1);
  for (const v1::RoundResult& round : match.rounds) {
    std::vector<lock::Clue> earlier;
    for (const v1::LockGuess& guess : round.lock().locks(0).guesses()) {
      const lock::Clue clue = lock::ClueIn(guess);
      for (const lock::Clue& known : earlier)
        EXPECT_EQ(lock::ScoreDigits(clue.guess, known.guess), known.digits);
      earlier.push_back(clue);
    }
    EXPECT_EQ(round.scores_size(), 1);
  }
}

struct Duel {
  int won = 0;
  int lost = 0;
  int idle_percent = 0;  // Of the seats' time during rounds.
};

// 100 matches of the usual length, changing seats each match.
Duel PlayDuels(const std::string& config, v1::BotLevel one, v1::BotLevel other) {
  Duel duel;
  Time idle{};
  Time total{};
  for (int seed = 0; seed < 100; ++seed) {
    const int seat = seed % 2;
    std::vector levels{other, other};
    levels[seat] = one;
    const BotMatch match = PlayBots(config, levels, seed);
    EXPECT_THAT(match.faults, IsEmpty());
    duel.won += match.points[seat] > match.points[1 - seat] ? 1 : 0;
    duel.lost += match.points[seat] < match.points[1 - seat] ? 1 : 0;
    idle += match.idle;
    for (const Time length : match.lengths) total += 2 * length;
  }
  duel.idle_percent = static_cast<int>(100 * idle / total);
  fmt::print("{}: {} against {} won {} and lost {}, {}% idle\n", config, v1::BotLevel_Name(one),
             v1::BotLevel_Name(other), duel.won, duel.lost, duel.idle_percent);
  return duel;
}

TEST(BotPolicies, HeadToHeadKeepsBothBusyAndSkillDecides) {
  for (const v1::Game game : {v1::GAME_LOCK, v1::GAME_NUMBER, v1::GAME_COUNTDOWN}) {
    const std::string config = Text(options::HeadToHead(game));
    const Duel unequal = PlayDuels(config, kHardBot, kEasyBot);
    EXPECT_GT(unequal.won, 4 * unequal.lost);
    const Duel equal = PlayDuels(config, kHardBot, kHardBot);
    EXPECT_GT(equal.won + equal.lost, 85);
    EXPECT_LT(equal.idle_percent, 15);
  }
  EXPECT_GT(PlayDuels("lock {}", kHardBot, kHardBot).idle_percent, 45);
}

class BotLevels : public testing::TestWithParam<const char*> {
 protected:
  static void ExpectToBeat(v1::BotLevel better, v1::BotLevel worse) {
    constexpr int kMatches = 100;
    int won = 0;
    int lost = 0;
    std::chrono::nanoseconds longest{};
    for (int seed = 0; seed < kMatches; ++seed) {
      const int seat = seed % 2;
      std::vector levels{worse, worse};
      levels[seat] = better;
      const BotMatch match = PlayBots(std::string("rounds: 4 ") + GetParam(), levels, seed);
      ASSERT_THAT(match.faults, IsEmpty());
      won += match.points[seat] > match.points[1 - seat] ? 1 : 0;
      lost += match.points[seat] < match.points[1 - seat] ? 1 : 0;
      longest = std::max(longest, match.longest_plan);
    }
    fmt::print("{}: {} won {} and lost {}; {} us a plan at most\n", GetParam(),
               v1::BotLevel_Name(better), won, lost, longest.count() / 1'000);
    EXPECT_GT(won, lost * 5 / 4);
  }
};

TEST_P(BotLevels, HardBeatsNormalBeatsEasy) {
  ExpectToBeat(kHardBot, kNormalBot);
  ExpectToBeat(kNormalBot, kEasyBot);
}

INSTANTIATE_TEST_SUITE_P(EveryMode, BotLevels,
                         testing::Values("lock { house: true }", "lock { mode: LOCK_MODE_DUEL }",
                                         "lock { mode: LOCK_MODE_TURNS house: true }",
                                         "lock { digits: 1 clues: LOCK_CLUES_NONE house: true }",
                                         "number {}", "number { lies: 1 }",
                                         "number { mode: NUMBER_MODE_HIGHER_LOWER house: true }",
                                         "countdown {}", "countdown { rules: COUNTDOWN_RULES_TV }",
                                         "countdown { level: 1 }",
                                         "countdown { format: COUNTDOWN_FORMAT_DECLARE }"));

}  // namespace
}  // namespace parlour::test
