// Countdown's options, played through real consoles.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "common/games/countdown/solver.h"
#include "tests/e2e/console/countdown_deal.h"
#include "tests/support/console.h"

namespace parlour::test {
namespace {

auto LargeIn(const countdown::Puzzle& puzzle) {
  return std::ranges::count_if(puzzle.tiles, [](int tile) { return tile > 10; });
}

// The prover declares the target and proves it. The bluffer declares 7777, and cannot.
void PlayDeclaredRound(Console& prover, Console& bluffer, const countdown::Puzzle& puzzle) {
  const auto best = *countdown::Solve(puzzle);
  const auto steps = countdown::Steps(best.expression);
  for (Console* console : {&prover, &bluffer}) console->Expect("> Declare the number");
  bluffer.Type("7,777");
  prover.Expect(bluffer.name() + " has declared.");
  prover.Type("board");
  EXPECT_THAT(prover.LineAfter("  " + bluffer.name()), testing::EndsWith("has declared"));
  prover.Type(std::to_string(best.value));

  bluffer.Expect("> Type your working for 7777");
  bluffer.Type(std::to_string(puzzle.tiles[0]));
  bluffer.Expect("not the 7777 that you declared.\n> Type your working");
  bluffer.Type("pass");
  prover.Expect(fmt::format("> Type your working for {}", best.value));
  prover.Type(fmt::format("{}", fmt::join(steps, "; ")));
  for (Console* console : {&prover, &bluffer}) {
    console->Expect(prover.name() + " scores 10.");
    EXPECT_THAT(console->LineAfter("  " + bluffer.name()),
                testing::MatchesRegex(" +declared 7777 +not proven"));
    console->Expect(fmt::format("step by step:\n  {}\n", fmt::join(steps, "\n  ")));
  }
}

TEST(CountdownConsole, OnTelevisionPlayersTakeTurnsToPickAndOnlyProvenDeclarationsScore) {
  ConsolePlayers players(
      2, {"countdown", "--rules", "tv", "--format", "declare", "--solvable-only", "--rounds", "2"});
  players[0].Type("start");
  for (int round = 0; round < 2; ++round) {
    players[round].Expect("> How many large numbers");
    players[round].Type("5");
    players[round].Expect("Ask for 0 to 4");
    players[round].Type(round == 0 ? "two large" : "6 small");
    const auto puzzle = ReadDeal(players[0]);
    EXPECT_EQ(LargeIn(puzzle), round == 0 ? 2 : 0);
    PlayDeclaredRound(players[0], players[1], puzzle);
  }
  players.AllExpect("Ada wins with 20 points.");
}

TEST(CountdownConsole, TheDealAndTheRulesFollowTheFlags) {
  ConsolePlayers players(1, {"countdown", "--rules", "TV", "--large", "3", "--difficulty", "medium",
                             "--seconds", "40"});
  players[0].Expect("Type rules");
  EXPECT_EQ(players[0].Count("Countdown, tv rules, 3 large, medium, 40 s a round."), 1);
  players[0].Type("rules");
  players[0].Expect("Each deal has 3 large. Every step must make more than zero.");
  players[0].Type("start");
  const auto puzzle = ReadDeal(players[0]);
  EXPECT_EQ(LargeIn(puzzle), 3);
  EXPECT_EQ(countdown::Solve(puzzle)->tiles_used, 4);
}

TEST(CountdownConsole, PickingAndWorkingHaveClocksOfTheirOwn) {
  ConsolePlayers players(1, {"countdown", "--rules", "tv", "--format", "declare", "--pick-seconds",
                             "1", "--working-seconds", "1"});
  players[0].Type("start");
  EXPECT_EQ(LargeIn(ReadDeal(players[0])), 1);
  players[0].Type("declare 500");
  players[0].Expect("declared 500  not proven");
}

TEST(CountdownConsole, ARefusedAnswerIsPointedAt) {
  ConsolePlayers players(1, {"countdown"});
  players[0].Send("start\n（９９＋１）\n");
  players[0].Expect("No 99 was dealt.\n  （９９＋１）\n    ^^^^\n> Type your working");
}

TEST(CountdownConsole, TheMenuOffersTelevision) {
  const Server server;
  Console console(server, "Ada", {});
  console.Send("3\n1\n");
  console.Expect("  2  Television");
  console.Send("2\n4\n");
  console.Expect("Countdown, tv rules, 30 s to declare.");
  console.Expect("> How many large numbers");
  console.Type("help");
  console.Expect("declare the number that you can make");
}

}  // namespace
}  // namespace parlour::test
