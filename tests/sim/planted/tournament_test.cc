// Seeded tournaments of random moves over the real database, with crashes between any two of its
// writes.
#include <gtest/gtest.h>

#include "server/store/sqlite.h"
#include "tests/support/service/random_play.h"
#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

class CrashingTournament : public DurableServer {
 public:
  explicit CrashingTournament(int seed) : dice_(seed) {
    v1::CreateTournamentRequest request;
    v1::TournamentOptions& options = *request.mutable_options() =
        Parse<v1::TournamentOptions>("name: 'Cup' wait_seconds: 40 break_seconds: 1");
    options.set_format(static_cast<v1::TournamentFormat>(1 + (seed % 3)));
    *options.mutable_config() = Parse<v1::RoomConfig>(dice_.Pick(std::array{
        "rounds: 2 lock { digits: 2 symbols: 3 }",
        "number { mode: NUMBER_MODE_HIGHER_LOWER max: 5 }", "rounds: 1 countdown { seconds: 5 }"}));
    named_ =
        "tournament: '" +
        Ask(&TournamentService::CreateTournament, As("Zed"), Text(request))->tournament().code() +
        "' ";
    for (int entrants = dice_.Between(2, 6); entrants > 0; --entrants)
      EXPECT_TRUE(Ask(&TournamentService::EnterTournament,
                      As(names_.emplace_back(fmt::format("Player {:c}", 'R' + entrants))), named_));
    EXPECT_TRUE(
        CallRead(*service, &TournamentService::UpdateTournament, As("Zed"),
                 Parse<v1::UpdateTournamentRequest>(named_ + "phase: TOURNAMENT_PHASE_PLAYING")));
    Crash();
  }

  v1::Tournament PlayOut() {
    for (int step = 0;
         step < 5'000 && Get("Zed").tournament().phase() != v1::TOURNAMENT_PHASE_FINISHED; ++step) {
      const std::string& name = dice_.Pick(names_);
      room = Get(name).your_room();
      if (const auto joined = room.empty() ? Refusal() : Join(name)) {
        auto move = RandomMove(joined->room(), dice_);
        move.set_room(room);
        CallWrite(*service, &RoomService::SubmitMove, As(name), move, [](const auto&) {});
      }
      // Each task is one write, or one step of the tournament.
      for (int tasks = dice_.Between(0, 3); tasks > 0; --tasks) clock.RunNextTask();
      if (dice_.Below(5) == 0) Crash();
      Wait(2);
    }
    return Get("Zed").tournament();
  }

 private:
  v1::GetTournamentResponse Get(const std::string& name) {
    return *Ask(&TournamentService::GetTournament, As(name), named_);
  }
  void Crash() { Reopen(std::chrono::seconds(dice_.Between(0, 20))); }

  Random dice_;
  std::string named_;
  std::vector<std::string> names_;
};

TEST(TournamentSimulator, NoMatchIsMadeTwiceAndEachResultCountsOnce) {
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    CrashingTournament server(seed);
    const v1::Tournament tournament = server.PlayOut();
    ASSERT_EQ(tournament.phase(), v1::TOURNAMENT_PHASE_FINISHED) << Text(tournament);
    EXPECT_EQ(tournament.rounds_size(), tournament.planned_rounds());
    int pairings = 0;
    int played = 0;
    for (const v1::TournamentRound& round : tournament.rounds()) {
      for (const v1::Pairing& pairing : round.pairings()) {
        pairings += pairing.sides_size() - 1;
        if (pairing.room_id().empty()) continue;
        ++played;
        server.room = pairing.room_id();
        const v1::Room view = server.View("Zed");
        EXPECT_EQ(view.match(), 1);
        for (const int side : {0, 1})
          EXPECT_EQ(view.seats(side).score(), pairing.sides(side).points());
      }
    }
    int results = 0;
    for (const v1::Entrant& entrant : tournament.entrants())
      results += entrant.wins() + entrant.draws() + entrant.losses();
    EXPECT_EQ(results, 2 * pairings);
    EXPECT_GT(played, 0);
    store::Database database(server.database(), SQLITE_OPEN_READONLY);
    EXPECT_EQ(database.Number("SELECT count(*) FROM matches"), played);
    EXPECT_LE(database.Number("SELECT count(*) FROM rooms"), pairings);
    EXPECT_EQ(database.Number("SELECT count(*) FROM rooms WHERE closed_ms IS NULL"), 0);
  }
}

}  // namespace
}  // namespace parlour::test
