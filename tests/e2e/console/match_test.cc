// Whole matches, played by reading what `parlour` prints and typing as a person would.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "common/games/countdown/solver.h"
#include "common/games/lock/combination.h"
#include "common/games/lock/pegs.h"
#include "tests/e2e/console/countdown_deal.h"
#include "tests/support/console.h"

namespace parlour::test {
namespace {

// The parameter is the number of players.
class WholeMatch : public testing::TestWithParam<std::size_t> {};
class WholeMatchWithOthers : public WholeMatch {};

void SetSecret(Console& setter, const std::string& secret) {
  setter.Expect("> Choose your secret");
  setter.Type(secret);
}

void TryCombination(Console& cracker, int attempt, const std::string& digits) {
  cracker.Expect(fmt::format("> Attempt {} of", attempt));
  cracker.Type(digits);
}

void ExpectResultAndLeave(ConsolePlayers& players, const std::string& result) {
  players.AllExpect("The match is over. " + result);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat].Type("leave");
    EXPECT_EQ(players[seat].Wait(), 0);
  }
}

// Always tries the first code that fits the clues, which needs at most 9 tries for 4 digits of 6.
void CrackByClues(Console& cracker) {
  std::vector<lock::Digits> possible;
  possible.reserve(1296);
  for (int code = 0; code < 1296; ++code) {
    possible.push_back({code / 216, code / 36 % 6, code / 6 % 6, code % 6});
  }
  for (int attempt = 1; !possible.empty(); ++attempt) {
    const lock::Digits guess = possible.front();
    TryCombination(cracker, attempt, lock::FormatDigits(guess));
    const std::string said = cracker.LineAfter(lock::FormatDigits(guess));
    if (said.starts_with(" in ")) return;
    const lock::Pegs pegs{std::stoi(said.substr(1)), std::stoi(said.substr(said.find(',') + 1))};
    std::erase_if(possible, [&](const auto& code) { return lock::ScorePegs(code, guess) != pegs; });
  }
  FAIL() << "No combination fits the clues in:\n" << cracker.output();
}

void FindByHalving(Console& guesser) {
  for (;;) {
    const std::string range = guesser.LineAfter("> Guess a number from ");
    guesser.Type(
        std::to_string((std::stoi(range) + std::stoi(range.substr(range.find("to") + 2))) / 2));
    if (guesser.LineAfter(guesser.name() + " ").starts_with("found")) return;
  }
}

// Says truly whether the number is among those printed.
void AnswerListsFor(Console& thinker, int number) {
  for (int list = 1; list <= 5; ++list) {
    thinker.Expect(fmt::format("Here is list {}.", list));
    std::istringstream shown(thinker.Expect("> Is your number in list"));
    bool holds = false;
    for (int listed = 0; shown >> listed;) holds = holds || listed == number;
    thinker.Type(holds ? "y" : "n");
  }
}

TEST(MatchAlone, TheHousesLockIsCrackedFromItsClues) {
  ConsolePlayers players(1, {"lock", "--symbols", "6"});
  players[0].Type("start");
  CrackByClues(players[0]);
  ExpectResultAndLeave(players, "Ada wins");
}

TEST(MatchAlone, TheHousesNumberIsFoundByHalving) {
  ConsolePlayers players(1, {"number", "--mode", "higher-lower"});
  players[0].Type("start");
  FindByHalving(players[0]);
  ExpectResultAndLeave(players, "Ada wins");
}

TEST(MatchAlone, TheHouseNamesTheNumberFromTheLists) {
  ConsolePlayers players(1, {"number"});
  players[0].Type("start");
  AnswerListsFor(players[0], 9);
  players[0].Expect("The number was 9.");
  players[0].Expect("The match is over.");
}

TEST_P(WholeMatchWithOthers, InALockRaceEveryoneSetsOnceAndFewerAttemptsWin) {
  ConsolePlayers players(GetParam(), {"lock"});
  players[0].Type("start");
  for (std::size_t setter = 0; setter < players.size(); ++setter) {
    SetSecret(players[setter], "0042");
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      if (seat == setter) continue;
      if (seat != 1) {
        TryCombination(players[seat], 1, "0401");
        players[seat].Expect("0401: 1 exact, 2 misplaced");
      }
      TryCombination(players[seat], seat == 1 ? 1 : 2, "0 0 4 2");
    }
    players.AllExpect("The combination was 0042.");
  }
  ExpectResultAndLeave(players, "Bob wins");
}

TEST_P(WholeMatchWithOthers, InADuelEachCracksTheNextSeatsLock) {
  ConsolePlayers players(GetParam(), {"lock", "--mode", "duel", "--rounds", "1"});
  const auto secret_of = [&](std::size_t seat) {
    return fmt::format("123{}", seat % players.size());
  };
  players[0].Type("start");
  for (std::size_t seat = 0; seat < players.size(); ++seat)
    SetSecret(players[seat], secret_of(seat));
  TryCombination(players[0], 1, secret_of(1));
  for (std::size_t seat = 1; seat < players.size(); ++seat) {
    TryCombination(players[seat], 1, "9999");
    TryCombination(players[seat], 2, secret_of(seat + 1));
  }
  ExpectResultAndLeave(players, "Ada wins with 25 points.");
}

TEST(MatchInTurns, AllSeeEachTryAndNobodyMovesOutOfTurn) {
  ConsolePlayers players(3, {"lock", "--mode", "turns", "--rounds", "1"});
  players[0].Type("start");
  SetSecret(players[0], "1234");
  players[2].Expect("It is Bob's turn.");
  players[2].Type("1234");
  players[2].Expect("turn");
  TryCombination(players[1], 1, "1122");
  players.AllExpect("Bob tried 1122: 1 exact, 1 misplaced");
  TryCombination(players[2], 1, "1234");
  ExpectResultAndLeave(players, "Cy wins");
}

TEST_P(WholeMatchWithOthers, WithListsEveryoneThinksOnceAndARightGuessScores) {
  ConsolePlayers players(GetParam(), {"number", "--guess-seconds", "0"});
  players[0].Type("start");
  for (std::size_t thinker = 0; thinker < players.size(); ++thinker) {
    AnswerListsFor(players[thinker], 11);
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      if (seat == thinker) continue;
      players[seat].Expect("> Only one number fits");
      players[seat].Type(seat == 1 ? "11" : "26");
    }
    players.AllExpect("The number was 11.");
  }
  ExpectResultAndLeave(players, "Bob wins");
}

TEST_P(WholeMatchWithOthers, InHigherOrLowerEveryoneChoosesOnceAndFewerGuessesWin) {
  ConsolePlayers players(GetParam(), {"number", "--mode", "higher-lower"});
  players[0].Type("start");
  for (std::size_t thinker = 0; thinker < players.size(); ++thinker) {
    SetSecret(players[thinker], "100");
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      if (seat == thinker) continue;
      players[seat].Expect("> Guess a number from 1 to 100.");
      if (seat != 1) {
        players[seat].Type("50");
        players[seat].Expect("> Guess a number from 51 to 100.");
      }
      players[seat].Type("100");
    }
    players.AllExpect("The number was 100.");
  }
  ExpectResultAndLeave(players, "Bob wins");
}

TEST_P(WholeMatch, InCountdownAnExactAnswerEndsEachOfFiveRounds) {
  ConsolePlayers players(GetParam(), {"countdown"});
  players[0].Type("start");
  for (int round = 1; round <= 5; ++round) {
    players.AllExpect(fmt::format("Round {} of 5.", round));
    const auto puzzle = ReadDeal(players[0]);
    for (std::size_t seat = 1; seat < players.size(); ++seat) {
      players[seat].Type(std::to_string(puzzle.tiles[seat]));
      players[0].Expect(players[seat].name() + " has sealed an answer.");
    }
    players[0].Type(ToString(countdown::Solve(puzzle)->expression));
    players.AllExpect("Ada scores 10.");
    if (players.size() > 1) {
      EXPECT_THAT(players[0].LineAfter("  Bob"), testing::EndsWith(" away"));
    }
  }
  ExpectResultAndLeave(players, "Ada wins with 50 points.");
}

INSTANTIATE_TEST_SUITE_P(Players, WholeMatch, testing::Values(1, 2, 3),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Players, WholeMatchWithOthers, testing::Values(2, 3),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace parlour::test
