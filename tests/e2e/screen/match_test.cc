// A match of each game on the full screen.
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "common/games/countdown/solver.h"
#include "tests/e2e/console/cheating_server.h"
#include "tests/e2e/screen/window.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Ada's room, with Bob in it, once she has started the match.
struct Pair {
  explicit Pair(const Words& hosting)
      : ada(server, "Ada", hosting), code(ada.RoomCode()), bob(server, "Bob", {"join", code}) {
    ada.See("2 PLAYERS");
    ada.Enter("start");
  }

  Server server;
  Window ada;
  std::string code;
  Window bob;
};

countdown::Puzzle PuzzleOn(Window& window) {
  std::istringstream deal(window.Read(R"(Make (\d+ from( \d+){6})\.)"));
  countdown::Puzzle puzzle{.tiles = std::vector<int>(6)};
  std::string from;
  deal >> puzzle.target >> from;
  for (int& tile : puzzle.tiles) deal >> tile;
  return puzzle;
}

TEST(ScreenMatch, ALockIsSetUnseenAndCrackedByItsPegs) {
  Pair pair({"host", "lock", "--rounds", "2", "--pause-seconds", "600"});
  auto& [server, ada, code, bob] = pair;
  ada.See("Set your lock");
  ada.Send("8642");
  ada.SeeTyped("••••");
  ada.Enter("");
  bob.See("12 attempts left");
  bob.Enter("8426");
  bob.See("8 4 2 6  1● 3○");
  ada.See("1 try");
  ada.Send("\033[A");
  ada.SeeTyped("start");
  EXPECT_THAT(ada.output(), Not(HasSubstr("8642")));
  bob.Enter("8642");
  bob.Read(R"(Bob +\+24 +✓ in 2)");
  bob.See("✓ Fair play checked");
  bob.Enter("review");
  bob.Read("8426 +1 exact, 3 misplaced +8 codes\n.*8642 +4 exact, 0 misplaced +1 code");

  ada.Enter("\025end");
  bob.See("Choose your secret");
  bob.Enter("1111");
  ada.See("12 attempts left");
  ada.Enter("give up");
  ada.See("Bob wins with 24 points");
  ada.Enter("leave");
  EXPECT_EQ(ada.Wait(), 0);
  EXPECT_TRUE(ada.IsRestored());
  ada.See("The match is over. Bob wins with 24 points.");
}

TEST(ScreenMatch, AKeypadOnlyLockShowsEachKeyAndRefusesAWholeCombination) {
  Pair pair({"host", "lock", "--keypad-only", "--rounds", "1"});
  auto& [server, ada, code, bob] = pair;
  ada.See("Set your lock");
  ada.Enter("8642");
  bob.See("12 attempts left");
  bob.Enter("8642");
  bob.See("! This room allows the keypad only");
  bob.Send("8\r6\r");
  bob.See("│ 8 ││ 6 ││   ││   │");
  bob.Send("4\r2\rtry\r");
  bob.Read(R"(1\. Bob .*✓ in 1)");
}

TEST(ScreenMatch, AServerThatCheatsIsReportedOnTheResult) {
  const Server server;
  Window ada(server, "Ada", {"host", "lock", "--rounds", "1"});
  const CheatingServer relay(
      server.address(), {.event = [](v1::Event& event) {
        if (!event.round_ended().has_lock()) return;
        event.mutable_round_ended()->mutable_lock()->mutable_locks(0)->set_digits(3, 3);
      }});
  Window bob(
      {Program("parlour"), "--server", relay.address(), "--name", "Bob", "join", ada.RoomCode()},
      {});
  ada.See("2 PLAYERS");
  ada.Enter("start");
  ada.See("Set your lock");
  ada.Enter("0042");
  bob.See("12 attempts left");
  bob.Enter("give up");
  bob.Read(R"(Match over[^]*THE SERVER CHEATED[^]*────[^]*THE SERVER CHEATED)");
  bob.See("\n !!! THE SERVER CHEATED: the secret 0043 does not match its commitment. !!!\n─");
  bob.SeeNo("Fair play checked");
  ada.See("✓ Fair play checked");
}

TEST(ScreenMatch, MagicListsAreFourByFour) {
  Pair pair({"host", "number", "--rounds", "1", "--guess-seconds", "0"});
  auto& [server, ada, code, bob] = pair;
  ada.Read("16 17 18 19 .*\n.*20 21 22 23 .*\n.*24 25 26 27 .*\n.*28 29 30 31");
  int list = 0;
  for (const char* answer : {"y", "n", "n", "y", "y"}) {
    ada.See(fmt::format("Is your number in list {}?", ++list));
    ada.Enter(answer);
  }
  bob.Read("1 ✓ yes.*2 ✗ no.*3 ✗ no");
  bob.See("Only one number fits");
  bob.Enter("19");
  ada.See("Bob wins with 5 points");
}

TEST(ScreenMatch, HigherOrLowerShowsEachHint) {
  Pair pair({"host", "number", "--mode", "higher-lower", "--rounds", "1"});
  auto& [server, ada, code, bob] = pair;
  ada.See("Choose a number");
  ada.Enter("37");
  bob.See("Guess a number");
  bob.Send("50\r25\r");
  bob.See("50 ▼ lower");
  bob.See("25 ▲ higher");
  bob.Enter("37");
  bob.See("Bob wins with 23 points");
  bob.See("✓ Fair play checked");
}

TEST(ScreenMatch, CountdownWorkingIsValuedAsItIsTypedAndAPastedBlockIsOneAnswer) {
  Pair pair({"host", "countdown", "--rounds", "1", "--difficulty", "hard", "--seconds", "600"});
  auto& [server, ada, code, bob] = pair;
  const auto puzzle = PuzzleOn(bob);
  const std::string time = bob.Read(R"( (9:\d\d))");
  bob.SeeNo(time);
  bob.Send(fmt::format("({} + {}) * ", puzzle.tiles[0], puzzle.tiles[1]));
  bob.See(fmt::format("= {} so far", puzzle.tiles[0] + puzzle.tiles[1]));
  bob.Send("\02599 + 1");
  bob.See("\n   ^^ No 99 was dealt.");
  bob.Enter("");
  bob.Read("! No 99 was dealt.\n +99 \\+ 1\n +\\^\\^\n");

  const auto steps = countdown::Steps(countdown::Solve(puzzle)->expression);
  bob.Send(fmt::format("\033[200~{}\r\n\033[201~", fmt::join(steps, "\r\n")));
  bob.See(fmt::format("= {}  ✓ exact", puzzle.target));
  bob.Enter("");
  ada.See("Bob wins with 10 points");
  ada.Read(R"(Last round.*\n *1\. Bob +10 .*\+10 exact +[(\d])");
}

TEST(ScreenMatch, AWatcherSeesProgressButNoSecretAndNoTry) {
  Pair pair({"host", "lock", "--digits", "6"});
  auto& [server, ada, code, bob] = pair;
  Window projector(server, "Class", {"watch", code});
  projector.See("Ada is setting the lock");
  ada.See("Set your lock");
  ada.Enter("975319");
  bob.See("attempts left");
  bob.Enter("864208");
  projector.Read("Bob +■·");
  projector.Enter("board");
  projector.See("Bob has made 1 attempt.");
  for (const char* secret : {"975319", "9 7 5", "864208", "8 6 4", "●"}) {
    EXPECT_THAT(projector.output(), Not(HasSubstr(secret)));
  }
}

TEST(ScreenMatch, HalfASecretIsDroppedWhenTheRoundGoesOnWithoutIt) {
  Pair pair({"host", "lock", "--mode", "duel"});
  auto& [server, ada, code, bob] = pair;
  bob.See("Set your lock");
  bob.Send("975");
  bob.SeeTyped("•••");
  ada.Enter("end");
  bob.SeeNo("Set your lock");
  bob.SeeTyped("");
  EXPECT_THAT(bob.output(), Not(HasSubstr("975")));
}

TEST(ScreenMatch, APauseIsAnnouncedToEveryone) {
  Pair pair({"host", "countdown"});
  auto& [server, ada, code, bob] = pair;
  ada.Enter("pause");
  bob.See("PAUSED · the clock stands still at");
  ada.See(" resume  end match");
  ada.Enter("resume");
  bob.SeeNo("PAUSED");
}

}  // namespace
}  // namespace parlour::test
