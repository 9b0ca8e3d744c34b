// A change that would break one of a room's invariants is dropped, and the room goes on.
#include <gmock/gmock.h>

#include "server/room/commands.h"
#include "server/room/config.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

TEST(Invariants, ABrokenOneIsNeverStoredAndLosesNoOtherChange) {
  FakeClock clock;
  MemoryJournal journal(clock);
  Random random(1);
  RoomContext context{
      .journal = journal, .clock = clock, .random = random, .limits = LiveLimits(Limits{})};
  const auto live = std::make_shared<LiveRoom>(context, room::State{.id = "r"});
  context.directory.Add("r", {live, "BCDF"});
  const auto ada = Parse<v1::Player>("id: 'a' name: 'Ada'");
  auto created = Parse<v1::Event::RoomCreated>("id: 'r' code: 'BCDF'");
  *created.mutable_config() = *room::ResolveConfig({});
  std::vector<std::string> outcomes;
  const auto note = [&](const auto& outcome) { outcomes.push_back(ReasonOf(outcome)); };
  const auto chat = [&](const room::State& state, Time) { return room::Chat(state, ada, "Hello"); };
  const auto pause_the_lobby = [](const room::State&, Time) {
    return Decision{.records = Only(Parse<Record>("event { paused {} }"))};
  };

  live->Open(ada.id(), {}, room::Create(ada, created, ""), note);
  live->Act(ada, {}, chat, note);
  live->Act(ada, {}, pause_the_lobby, note);
  live->Act(ada, {}, chat, note);
  clock.Advance({});

  EXPECT_THAT(outcomes, testing::ElementsAre("OK", "OK", "STORAGE_FAILED", "OK"));
  EXPECT_EQ(context.broken_invariants, 1);
  EXPECT_EQ(journal.Read("r", 0, 10)->size(), 3);
  EXPECT_FALSE(live->View(ada)->paused());
}

}  // namespace
}  // namespace parlour::test
