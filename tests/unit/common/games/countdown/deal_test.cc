#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <stdexcept>
#include <vector>

#include "common/games/countdown/deck.h"
#include "common/games/countdown/goal.h"

namespace parlour::countdown {
namespace {

// Adds every hand of the deck that begins with `hand`, each in rising order.
void CollectHands(std::vector<int>& hand, std::vector<std::vector<int>>& hands) {
  if (hand.size() == 6) {
    hands.push_back(hand);
    return;
  }
  for (int card = hand.empty() ? 1 : hand.back(); card <= 13; ++card) {
    if (std::ranges::count(hand, card) == 4) continue;
    hand.push_back(card);
    CollectHands(hand, hands);
    hand.pop_back();
  }
}

bool CanMake(const std::vector<long>& numbers, long goal) {
  if (std::ranges::count(numbers, goal) > 0) return true;
  for (std::size_t second = 1; second < numbers.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const auto [b, a] = std::minmax(numbers[first], numbers[second]);
      std::vector<long> rest = numbers;
      rest.erase(rest.begin() + static_cast<long>(second));
      for (const long joined : {a + b, a - b, a * b, a % b == 0 ? a / b : 0}) {
        rest[first] = joined;
        if (joined > 0 && CanMake(rest, goal)) return true;
      }
    }
  }
  return false;
}

TEST(Deck, RunsDownAndIsWholeAgainBelowSixCards) {
  Random random(1);
  Deck deck;
  std::map<int, int> dealt;
  for (int round = 0; round < 8; ++round) {
    EXPECT_EQ(deck.size(), 52 - (6 * round));
    const std::vector<int> cards = deck.Draw(random);
    for (const int card : cards) EXPECT_LE(++dealt[card], 4);
    deck.Remove(cards);
  }
  EXPECT_EQ(deck.size(), 52);
}

TEST(Deck, DrawsOneToThirteenEquallyOften) {
  Random random(2);
  std::map<int, int> dealt;
  for (int round = 0; round < 2600; ++round) {
    for (const int card : Deck().Draw(random)) ++dealt[card];
  }
  EXPECT_EQ(dealt.size(), 13);
  for (int card = 1; card <= 13; ++card) EXPECT_NEAR(dealt[card], 1200, 120) << card;
}

TEST(Goal, ExistsForEveryHandAndIsNeverACard) {
  std::vector<int> start;
  std::vector<std::vector<int>> hands;
  CollectHands(start, hands);
  ASSERT_EQ(hands.size(), 18395);
  Random random(3);
  for (const std::vector<int>& hand : hands) {
    const int goal = RandomGoal(hand, random);
    ASSERT_TRUE(goal >= 10 && goal <= 999) << goal;
    ASSERT_EQ(std::ranges::count(hand, goal), 0);
  }
}

TEST(Goal, VariesEvenForThePoorestHand) {
  Random random(4);
  std::set<int> goals;
  for (int deal = 0; deal < 300; ++deal) {
    goals.insert(RandomGoal(std::vector{1, 1, 1, 1, 2, 2}, random));
  }
  EXPECT_GE(goals.size(), 4);
  for (const int goal : goals) EXPECT_TRUE(CanMake({1, 1, 1, 1, 2, 2}, goal)) << goal;
}

TEST(Goal, CanAlwaysBeReached) {
  Random random(5);
  for (int deal = 0; deal < 40; ++deal) {
    const Puzzle puzzle = DealCards(Deck(), random);
    ASSERT_EQ(puzzle.tiles.size(), 6);
    EXPECT_TRUE(CanMake({puzzle.tiles.begin(), puzzle.tiles.end()}, puzzle.target));
  }
}

TEST(Goal, IsAnErrorAndNotAnEndlessSearchWhereThereIsNone) {
  Random random(6);
  EXPECT_THROW(RandomGoal(std::vector{1, 1, 1}, random), std::invalid_argument);
}

}  // namespace
}  // namespace parlour::countdown
