// The console's proof of fair play, against honest and cheating servers.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "common/crypto/digest.h"
#include "tests/e2e/console/cheating_server.h"
#include "tests/support/console.h"

namespace parlour::test {
namespace {

// Ada hosts on the real server, and Bob plays through a CheatingServer.
struct RiggedRoom {
  RiggedRoom(const Words& game, Cheat cheat)
      : players(1, game),
        relay(players.server().address(), std::move(cheat)),
        bob(relay.address(), "Bob", {"join", players.code()}) {
    players[0].Expect("Bob joined.");
  }

  // Ada sets the secret and Bob types the lines. Gives the verdict that he is shown.
  std::string Play(const std::string& secret, const Words& lines) {
    players[0].Type("start");
    players[0].Expect("> Choose your secret");
    players[0].Type(secret);
    bob.Expect("Ada has ");
    for (const std::string& line : lines) bob.Type(line);
    return Verdict();
  }

  std::string Verdict() {
    const std::string shown = bob.Expect("The match is over.");
    const auto start = std::min(shown.find("Fair play"), shown.find("!!!"));
    return start == std::string::npos ? shown
                                      : shown.substr(start, shown.find('\n', start) - start);
  }

  ConsolePlayers players;
  CheatingServer relay;
  Console bob;
};

Words OneLockRound() { return {"lock", "--rounds", "1"}; }
Words OneNumberRound() { return {"number", "--mode", "higher-lower", "--rounds", "1"}; }

Cheat AtTheReveal(const std::function<void(v1::RoundResult&)>& change) {
  return {.event = [change](v1::Event& event) {
    if (event.has_round_ended()) change(*event.mutable_round_ended());
  }};
}

std::string Caught(const std::string& fault) {
  return "!!! THE SERVER CHEATED: " + fault + ". !!!";
}

TEST(FairPlay, AnHonestLockRoundPassesForCrackerAndSetter) {
  RiggedRoom room(OneLockRound(), {});
  EXPECT_EQ(room.Play("0042", {"0401", "enter 7", "try", "0042"}),
            "Fair play checked: the secret never changed, and all 3 clues were true.");
  room.players[0].Expect("Fair play checked");
}

TEST(FairPlay, AClueOnTheWrongDigitIsCaughtAndEvenChildrenAreTold) {
  RiggedRoom room(
      {"lock", "--preset", "family", "--rounds", "1"}, {.event = [](v1::Event& event) {
        if (event.lock().tried().guess().clues_size() > 0)
          event.mutable_lock()->mutable_tried()->mutable_guess()->mutable_clues()->SwapElements(0,
                                                                                                2);
      }});
  EXPECT_EQ(room.Play("135", {"345", "135"}),
            Caught("the clue for 345 said that 3 is exact, 4 is absent, 5 is misplaced, but in "
                   "truth 3 is misplaced, 4 is absent, 5 is exact"));
}

TEST(FairPlay, AnHonestNumberRoundPasses) {
  RiggedRoom room(OneNumberRound(), {});
  EXPECT_EQ(room.Play("42", {"50", "25", "42"}),
            "Fair play checked: the secret never changed, and all 3 clues were true.");
}

TEST(FairPlay, AChangedSecretIsCaughtThoughTheRevealAgreesWithItself) {
  RiggedRoom room(OneLockRound(), AtTheReveal([](v1::RoundResult& result) {
                    auto& entry = *result.mutable_lock()->mutable_locks(0);
                    entry.set_digits(3, 3);
                    entry.set_commitment(
                        Commitment(FromHex(entry.salt()).value_or(""), std::vector{0, 0, 4, 3}));
                  }));
  EXPECT_EQ(room.Play("0042", {"9999", "give up"}),
            Caught("the secret 0043 does not match its commitment"));
}

TEST(FairPlay, AFalseClueIsCaughtEvenAfterItHasLeftTheBoard) {
  const auto lie_once = [](v1::Event& event) {
    if (event.lock().tried().attempts() != 1) return;
    event.mutable_lock()->mutable_tried()->mutable_guess()->set_exact(0);
  };
  RiggedRoom room({"lock", "--rounds", "1", "--attempt-limit", "0"}, {.event = lie_once});
  Words lines = {"0401"};
  for (int code = 9000; code < 9055; ++code) lines.push_back(std::to_string(code));
  lines.emplace_back("0042");
  EXPECT_EQ(room.Play("0042", lines),
            Caught("the clue for 0401 was 0 exact, 2 misplaced, but the truth is 1 and 2"));
}

TEST(FairPlay, ALockThatStaysShutForTheRightCombinationIsCaught) {
  const auto spoil = [](v1::SubmitMoveRequest& move) {
    if (move.lock().has_attempt()) move.mutable_lock()->mutable_attempt()->set_digits(0, 9);
  };
  RiggedRoom room({"lock", "--rounds", "1", "--clues", "none"}, {.move = spoil});
  EXPECT_EQ(room.Play("0042", {"0042", "give up"}),
            Caught("the lock stayed shut for the right combination, 0042"));
}

TEST(FairPlay, ARoundThatCountsMustBeRevealed) {
  RiggedRoom room(OneLockRound(), AtTheReveal(&v1::RoundResult::clear_reveal));
  EXPECT_EQ(room.Play("0042", {"0042"}), Caught("the round counts, but a secret was not revealed"));
}

TEST(FairPlay, AVoidRoundWithoutARevealIsNotCalledFair) {
  RiggedRoom room(OneNumberRound(), AtTheReveal([](v1::RoundResult& result) {
                    result.clear_reveal();
                    result.set_void_reason(v1::VOID_REASON_KEY_LOST);
                  }));
  EXPECT_EQ(room.Play("42", {"42"}),
            "Fair play could not be checked, because no secret was revealed.");
}

// The bytes that are hashed stay the same when the 4 of 42 moves into the salt.
TEST(FairPlay, ASaltThatSwallowsPartOfTheSecretIsCaught) {
  RiggedRoom room(OneNumberRound(), AtTheReveal([](v1::RoundResult& result) {
                    result.mutable_number()->mutable_salt()->append(ToHex("4"));
                    result.mutable_number()->set_number(2);
                  }));
  EXPECT_EQ(room.Play("42", {"50", "give up"}), Caught("the salt is not 32 bytes"));
}

TEST(FairPlay, AFalseHintIsCaught) {
  const auto mislead = [](v1::Event& event) {
    if (!event.number().guessed().has_guess()) return;
    event.mutable_number()->mutable_guessed()->mutable_guess()->set_hint(v1::NUMBER_HINT_HIGHER);
  };
  RiggedRoom room(OneNumberRound(), {.event = mislead});
  EXPECT_EQ(room.Play("42", {"50", "give up"}),
            Caught("the hint for 50 was false, as the number was 42"));
}

TEST(FairPlay, ASetterNoticesThatAnotherSecretWasCommitted) {
  const auto swap = [](v1::SubmitMoveRequest& move) {
    if (move.lock().has_choose()) move.mutable_lock()->mutable_choose()->set_digits(0, 9);
  };
  RiggedRoom room({"lock", "--rounds", "1", "--mode", "duel"}, {.move = swap});
  room.players[0].Type("start");
  for (Console* setter : {&room.players[0], &room.bob}) {
    setter->Expect("> Choose your secret");
    setter->Type("1234");
  }
  for (Console* cracker : {&room.players[0], &room.bob}) {
    cracker->Expect("> Attempt 1");
    cracker->Type("give up");
  }
  EXPECT_EQ(room.Verdict(), Caught("at lock 2, you chose 1234, but the secret was 9234"));
}

TEST(FairPlay, APracticeLockIsCheckedAsItOpens) {
  const auto other_salt = [](v1::SubmitMoveResponse& answer) {
    if (answer.lock().lock() == 2) answer.mutable_lock()->set_salt(std::string(64, '0'));
  };
  RiggedRoom room({"lock", "--practice"}, {.answer = other_salt});
  room.players[0].Type("set 0042");
  room.bob.Expect("> Lock 1.");
  room.bob.Send("0401\n0042\n");
  room.bob.Expect("Fair play checked: the secret never changed, and all 2 clues were true.");
  room.players[0].Type("set 0042");
  room.bob.Expect("> Lock 2.");
  room.bob.Type("0042");
  room.bob.Expect(Caught("the secret 0042 does not match its commitment"));
}

TEST(FairPlay, EveryClueIsCheckedAfterTakingASeatBack) {
  ConsolePlayers players(1, {"lock", "--rounds", "1", "--attempt-limit", "0"});
  const TempFolder home;
  const Launch how{.environment = home.AsHome()};
  Console before(players.server(), "Bob", {"join", players.code()}, how);
  players[0].Expect("Bob joined.");
  players[0].Send("start\n0042\n");
  before.Expect("> Attempt 1");
  for (int code = 9000; code < 9055; ++code) before.Type(std::to_string(code));
  before.Expect("> Attempt 56");
  before.Signal(SIGKILL);
  before.Wait();

  Console after(players.server(), "Bob", {"join", players.code()}, how);
  after.Type("0042");
  after.Expect("all 56 clues were true.");
}

TEST(Review, ItCountsTheCodesLeftAfterEachTryOnceTheRoundIsOver) {
  ConsolePlayers players(2, {"lock", "--symbols", "6"});
  players[0].Send("start\n2345\n");
  players[1].Expect("> Attempt 1");
  players[1].Send("0011\nreview\n2345\n");
  players[1].Expect("There is nothing to review");
  players[1].Expect("Type review");
  players[1].Type("review");
  players[1].Expect("Codes still possible after each try:");
  EXPECT_THAT(players[1].LineAfter("0011"), testing::EndsWith(" 256 codes"));
  EXPECT_THAT(players[1].LineAfter("2345"), testing::EndsWith(" 1 code"));
  EXPECT_EQ(players[0].Count("Type review"), 0);
}

}  // namespace
}  // namespace parlour::test
