#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

class Ratings : public testing::Test, public DurableServer {
 protected:
  static constexpr const char* kOneLock = "rounds: 1 lock { digits: 1 house: true }";

  void AdaGivesUp() { ASSERT_TRUE(Move("Ada", "lock { give_up {} }")); }

  int Secret() {
    int secret = 0;
    for (const Records records = *disk.Read(room, 0, 1'000); const Record& record : records) {
      if (!record.hidden().secret().empty()) secret = record.hidden().secret(0);
    }
    return secret;
  }
  std::string Open(const std::string& name) {
    return ReasonOf(Move(name, fmt::format("lock {{ attempt {{ digits: {} }} }}", Secret())));
  }

  // In a new room Ada, who gives up, loses to each of the others.
  void Finish(const std::vector<std::string>& others, const std::string& options = "") {
    ASSERT_TRUE(Create("Ada", fmt::format("{} config {{ {} }}", options, kOneLock)));
    for (const std::string& name : others) ASSERT_TRUE(Join(name));
    ASSERT_TRUE(Start("Ada"));
    AdaGivesUp();
    for (const std::string& name : others) ASSERT_EQ(Open(name), "OK");
  }

  Result<v1::ListRatingsResponse> Rated(const std::string& request) {
    return CallRead(*service, &ResultsService::ListRatings, {},
                    Parse<v1::ListRatingsRequest>(request));
  }

  // Such as "Bob 1662 in 1, Ada 1338 in 1".
  std::string Leaderboard(const std::string& game = "GAME_LOCK") {
    const auto page = *Rated("game: " + game);
    std::vector<std::string> rows;
    for (const v1::Rating& row : page.ratings()) {
      rows.push_back(
          fmt::format("{} {:.0f} in {}", row.player().name(), row.rating(), row.matches()));
    }
    return fmt::format("{}", fmt::join(rows, ", "));
  }

  Result<v1::ListMatchesResponse> Matches(const std::string& name,
                                          const std::string& request = "") {
    return CallRead(*service, &ResultsService::ListMatches, As(name),
                    Parse<v1::ListMatchesRequest>(request));
  }

  // The numbers of the matches on each page.
  using Pages = std::vector<std::vector<int>>;
  Pages PagesOf(const std::string& name, const std::string& request) {
    Pages pages;
    for (std::string token; pages.empty() || !token.empty();) {
      const auto page = *Matches(name, fmt::format("{} page_token: '{}'", request, token));
      pages.emplace_back();
      for (const v1::Match& match : page.matches()) pages.back().push_back(match.result().match());
      token = page.next_page_token();
    }
    return pages;
  }

  static std::string In(const std::string& name) { return "room: '" + name + "'"; }
  std::string Of(const std::string& name) { return "player: '" + IdOf(name) + "'"; }

  // Stores a closed room with these matches directly, which is faster than playing them.
  void StoreClosedRoom(const std::string& id, const std::string& creation, int matches,
                       const std::vector<std::string>& players) {
    const auto records = std::make_shared<Records>(matches + 2);
    *records->front().mutable_event() = Parse<v1::Event>(
        fmt::format("room_created {{ id: '{}' {} config {{ lock {{}} }} }}", id, creation));
    for (int match = 1; match <= matches; ++match) {
      auto& result = *(*records)[match].mutable_event()->mutable_match_ended();
      result.set_match(match);
      for (const std::string& name : players) {
        result.add_scores()->mutable_player()->set_id(IdOf(name));
      }
    }
    records->back().mutable_event()->mutable_room_closed();
    for (int revision = 0; Record & record : *records) {
      record.mutable_event()->set_revision(++revision);
      record.mutable_event()->set_unix_time_ms(clock.UnixTime().count());
    }
    disk.Append(id, 0, Given(*records), [](bool committed) { EXPECT_TRUE(committed); });
    Wait(0);
  }

  store::Database Tables() const { return {database(), SQLITE_OPEN_READWRITE}; }
};

TEST_F(Ratings, AFinishedMatchIsListedWithWhatItDidToEachRating) {
  Finish({"Bob"});
  EXPECT_EQ(Leaderboard(), "Bob 1662 in 1, Ada 1338 in 1");
  const v1::Rating bob = Rated("game: GAME_LOCK")->ratings(0);
  EXPECT_NEAR(bob.deviation(), 290.32, 0.005);
  EXPECT_NEAR(bob.volatility(), 0.06, 0.0001);

  const v1::Match match = Matches("Bob")->matches(0);
  const v1::Event ended = Events("Bob").back();
  EXPECT_EQ(match.room_id(), room);
  EXPECT_EQ(match.room_code(), code);
  EXPECT_EQ(match.ended_revision(), ended.revision());
  EXPECT_EQ(match.unix_time_ms(), ended.unix_time_ms());
  EXPECT_EQ(Text(match.result()), Text(ended.match_ended()));
  ASSERT_EQ(match.rating_changes_size(), 2);
  EXPECT_EQ(Text(match.rating_changes(1).player()), Text(bob.player()));
  EXPECT_EQ(match.rating_changes(1).before(), 1500);
  EXPECT_EQ(match.rating_changes(1).after(), bob.rating());
}

TEST_F(Ratings, AMatchCountsOnceAcrossRestartsAndTheNextBuildsOnIt) {
  Finish({"Bob"});
  Reopen();
  Wait(10);
  EXPECT_EQ(Leaderboard(), "Bob 1662 in 1, Ada 1338 in 1");
  Finish({"Bob"});
  EXPECT_EQ(Leaderboard(), "Bob 1720 in 2, Ada 1280 in 2");
}

TEST_F(Ratings, AFailedCommitCountsNothingAndItsRetryCountsOnce) {
  Play(kOneLock, {"Bob"});
  AdaGivesUp();
  // The last table to be written, when the ratings have already moved.
  Tables().Script(
      "CREATE TRIGGER full BEFORE INSERT ON match_players BEGIN SELECT raise(ABORT, 'full'); END");
  EXPECT_EQ(Open("Bob"), "STORAGE_FAILED");
  EXPECT_EQ(Leaderboard(), "");
  EXPECT_EQ(PagesOf("Bob", In(room)), Pages{{}});
  Tables().Script("DROP TRIGGER full");
  EXPECT_EQ(Open("Bob"), "OK");
  EXPECT_EQ(Leaderboard(), "Bob 1662 in 1, Ada 1338 in 1");
  EXPECT_EQ(Matches("Bob", In(room))->matches_size(), 1);
}

TEST_F(Ratings, EachGameHasItsOwn) {
  Finish({"Bob"});
  Play("rounds: 1 number { mode: NUMBER_MODE_HIGHER_LOWER house: true }", {"Cy"});
  ASSERT_TRUE(Move("Ada", "number { pass_turn {} }"));
  ASSERT_TRUE(Move("Cy", fmt::format("number {{ guess: {} }}", Secret())));
  EXPECT_EQ(Leaderboard("GAME_LOCK"), "Bob 1662 in 1, Ada 1338 in 1");
  EXPECT_EQ(Leaderboard("GAME_NUMBER"), "Cy 1662 in 1, Ada 1338 in 1");
  EXPECT_EQ(Leaderboard("GAME_COUNTDOWN"), "");
  EXPECT_EQ(Matches("Ada")->matches(0).result().game(), v1::GAME_NUMBER);
}

TEST_F(Ratings, AnUnratedMatchIsListedAndChangesNothing) {
  Play("rounds: 1 number {}", {"Bob"});
  ASSERT_TRUE(EndRound("Ada"));
  const auto page = *Matches("Bob");
  ASSERT_EQ(page.matches_size(), 1);
  EXPECT_EQ(page.matches(0).rating_changes_size(), 0);
  EXPECT_EQ(Leaderboard("GAME_NUMBER"), "");
}

TEST_F(Ratings, AMatchThatTheHostEndsIsNotRated) {
  Play(kOneLock, {"Bob"});
  ASSERT_TRUE(Call(&RoomService::EndMatch, As("Ada"), {}));
  EXPECT_TRUE(Matches("Bob")->matches(0).result().ended_early());
  EXPECT_EQ(Leaderboard(), "");
}

TEST_F(Ratings, EqualPointsAreADraw) {
  Finish({"Bob", "Cy"});
  EXPECT_THAT(Leaderboard(), testing::AnyOf("Bob 1581 in 1, Cy 1581 in 1, Ada 1338 in 1",
                                            "Cy 1581 in 1, Bob 1581 in 1, Ada 1338 in 1"));
}

TEST_F(Ratings, LeavingDoesNotEscapeALossAndALatecomerIsNotRated) {
  Play(kOneLock, {"Bob", "Cy"});
  AdaGivesUp();
  ASSERT_TRUE(Leave("Cy"));
  ASSERT_TRUE(Join("Di"));
  ASSERT_EQ(Open("Bob"), "OK");
  EXPECT_THAT(Leaderboard(), testing::AnyOf("Bob 1662 in 1, Cy 1419 in 1, Ada 1419 in 1",
                                            "Bob 1662 in 1, Ada 1419 in 1, Cy 1419 in 1"));
  EXPECT_EQ(Matches("Cy")->matches_size(), 1);
}

TEST_F(Ratings, APrivateMatchIsInAPlayersListOnlyForThoseWhoPlayedIt) {
  Finish({"Bob"});
  Finish({"Bob"}, "private: true");
  Finish({"Cy"}, "private: true");
  EXPECT_EQ(Matches("Ada")->matches_size(), 3);
  EXPECT_EQ(Matches("Bob", Of("Ada"))->matches_size(), 2);
  EXPECT_EQ(Matches("Cy", Of("Ada"))->matches(0).room_id(), room);
  EXPECT_EQ(Matches("Cy", Of("Bob"))->matches_size(), 1);
  EXPECT_EQ(Matches("Di", Of("Ada"))->matches_size(), 1);
  EXPECT_EQ(Matches("Di", "player: 'nobody'")->matches_size(), 0);
}

TEST_F(Ratings, ARoomsMatchesAreForThoseWhoMayReadTheRoom) {
  Finish({"Bob"}, "private: true");
  EXPECT_EQ(ReasonOf(Matches("Cy", In(code))), "ROOM_PRIVATE");
  ASSERT_TRUE(Join("Cy", "spectate: true"));
  EXPECT_EQ(Matches("Cy", In(code))->matches_size(), 1);
  ASSERT_TRUE(Remove("Ada", "Bob"));
  ASSERT_TRUE(Leave("Ada"));
  Reopen();
  EXPECT_EQ(Matches("Ada", In(code))->matches_size(), 1);
  EXPECT_EQ(ReasonOf(Matches("Bob", In(code))), "REMOVED");
  EXPECT_EQ(ReasonOf(Matches("Di", In(code))), "ROOM_PRIVATE");
}

TEST_F(Ratings, AHostWithNoSeatReadsTheRoomsMatchesAndIsNotRated) {
  ASSERT_TRUE(Create("Cy", fmt::format("private: true spectate: true config {{ {} }}", kOneLock)));
  ASSERT_TRUE(Join("Ada"));
  ASSERT_TRUE(Join("Bob"));
  ASSERT_TRUE(Start("Cy"));
  AdaGivesUp();
  ASSERT_EQ(Open("Bob"), "OK");
  for (const char* name : {"Ada", "Bob", "Cy"}) ASSERT_TRUE(Leave(name));
  EXPECT_EQ(Matches("Cy", In(code))->matches_size(), 1);
  EXPECT_EQ(Matches("Cy")->matches_size(), 0);
  EXPECT_EQ(Leaderboard(), "Bob 1662 in 1, Ada 1338 in 1");
}

TEST_F(Ratings, ACodeMeansItsLiveRoomOrElseTheLastToFinishAMatch) {
  StoreClosedRoom("first", "code: 'BCDF'", 1, {"Ada"});
  StoreClosedRoom("second", "code: 'BCDF'", 1, {"Ada"});
  StoreClosedRoom("third", "code: 'BCDF'", 0, {});
  EXPECT_EQ(Matches("Bob", In(" bcdf "))->matches(0).room_id(), "second");
  EXPECT_EQ(Matches("Bob", In("first"))->matches(0).room_id(), "first");
  Gather("");
  StoreClosedRoom("fourth", "code: '" + code + "'", 1, {"Ada"});
  EXPECT_EQ(Matches("Bob", In(code))->matches_size(), 0);
}

TEST_F(Ratings, AfterTooManyWrongCodesEvenARightOneWaits) {
  StoreClosedRoom("closed", "code: 'BCDF'", 1, {"Ada"});
  for (int guess = 0; guess < 20; ++guess) {
    ASSERT_EQ(ReasonOf(Matches("Bob", In("ZZZZ"))), "ROOM_NOT_FOUND");
  }
  EXPECT_EQ(ReasonOf(Matches("Bob", In("BCDF"))), "RATE_LIMITED");
  Wait(10);
  EXPECT_EQ(ReasonOf(Matches("Bob", In("BCDF"))), "OK");
}

TEST_F(Ratings, PagesOfEqualRatingsMissNobodyAndRepeatNobody) {
  Finish({"Bob", "Cy", "Di", "Ed", "Flo"});
  v1::ListRatingsResponse all;
  std::string token;
  for (int count = 0; count < 3; ++count) {
    const auto page = *Rated("game: GAME_LOCK page_size: 2 page_token: '" + token + "'");
    all.mutable_ratings()->MergeFrom(page.ratings());
    token = page.next_page_token();
  }
  EXPECT_EQ(token, "");
  EXPECT_EQ(Text(all), Text(*Rated("game: GAME_LOCK")));
}

TEST_F(Ratings, MatchesBetweenPagesDoNotHideOrRepeatThoseWhoWereNotInThem) {
  const std::vector<std::string> standing = {"Bob", "Cy", "Di", "Ed", "Flo"};
  Finish(standing);
  std::multiset<std::string> listed;
  std::string token;
  do {
    const auto page = *Rated("game: GAME_LOCK page_size: 2 page_token: '" + token + "'");
    for (const v1::Rating& rating : page.ratings()) listed.insert(rating.player().name());
    token = page.next_page_token();
    Finish({fmt::format("Newcomer {}", listed.size())});
  } while (!token.empty());
  for (const std::string& name : standing) EXPECT_EQ(listed.count(name), 1) << name;
}

TEST_F(Ratings, ANewMatchDoesNotShiftLaterPages) {
  StoreClosedRoom("public", "code: 'BCDF'", 3, {"Ada"});
  StoreClosedRoom("private", "code: 'CDFG' private: true", 2, {"Ada"});
  EXPECT_EQ(PagesOf("Ada", "page_size: 3"), (Pages{{2, 1, 3}, {2, 1}}));
  EXPECT_EQ(PagesOf("Bob", "page_size: 1 " + In("public")), (Pages{{3}, {2}, {1}}));
  const std::string next =
      "page_token: '" + Matches("Ada", "page_size: 3")->next_page_token() + "'";
  const std::string before = Text(*Matches("Ada", next));
  Finish({"Bob"});
  EXPECT_EQ(Text(*Matches("Ada", next)), before);
}

TEST_F(Ratings, APageSearchesOnlySoMuchOfTheCallersPrivateHistory) {
  StoreClosedRoom("shared", "code: 'BCDF' private: true", 2, {"Ada", "Bob"});
  StoreClosedRoom("alone", "code: 'CDFG' private: true", 1'999, {"Ada"});
  EXPECT_EQ(PagesOf("Ada", Of("Bob")), (Pages{{2}, {1}}));
}

TEST_F(Ratings, APageOfLargeMatchesEndsNearAMegabyte) {
  std::vector<std::string> players;
  while (players.size() < 64) players.push_back(fmt::format("Player {}", players.size()));
  StoreClosedRoom("class", "code: 'BCDF'", 1'000, players);
  const auto page = *Matches("Ada", "page_size: 1000 " + In("class"));
  EXPECT_NEAR(page.ByteSizeLong(), 1024 * 1024, 10'000);
  EXPECT_NE(page.next_page_token(), "");
}

TEST_F(Ratings, MatchesExpireWithTheirRoomAndRatingsStay) {
  StoreClosedRoom("long", "code: 'BCDF'", 600, {"Ada", "Bob"});
  Finish({"Bob"});
  ASSERT_TRUE(Leave("Bob"));
  ASSERT_TRUE(Leave("Ada"));
  const std::string closed = code;
  Finish({"Cy"});
  const std::string leaderboard = Leaderboard();
  Reopen(std::chrono::days(91));
  Reopen();  // Closing waits for the deletions.
  EXPECT_EQ(Leaderboard(), leaderboard);
  EXPECT_EQ(Matches("Bob")->matches_size(), 0);
  EXPECT_EQ(ReasonOf(Matches("Bob", In(closed))), "ROOM_NOT_FOUND");
  EXPECT_EQ(Matches("Cy")->matches_size(), 1);
  EXPECT_EQ(Tables().Number("SELECT count(*) FROM matches"), 1);
  EXPECT_EQ(Tables().Number("SELECT count(*) FROM match_players"), 2);
}

TEST_F(Ratings, BadRequestsAreRefused) {
  for (const char* request : {"", "game: 99", "game: GAME_LOCK page_size: -1"}) {
    EXPECT_EQ(ReasonOf(Rated(request)), "BAD_REQUEST") << request;
  }
  for (const std::string token : {"x", "1500.5", ":a", "nan:a", "1e999:a"}) {
    EXPECT_EQ(ReasonOf(Rated("game: GAME_LOCK page_token: '" + token + "'")), "BAD_REQUEST");
  }
  for (const char* request : {"room: ''", "page_size: -1", "page_token: 'x'", "page_token: '0'"}) {
    EXPECT_EQ(ReasonOf(Matches("Ada", request)), "BAD_REQUEST") << request;
  }
  EXPECT_EQ(ReasonOf(CallRead(*service, &ResultsService::ListMatches, {}, {})), "BAD_TOKEN");
}

TEST_F(Ratings, AServerWithAPasswordShowsThemOnlyToItsPlayers) {
  const Caller ada = As("Ada");
  GameService guarded(disk, clock, random, {}, "swordfish", {}, stores);
  const auto request = Parse<v1::ListRatingsRequest>("game: GAME_LOCK");
  EXPECT_EQ(ReasonOf(CallRead(guarded, &ResultsService::ListRatings, {}, request)), "BAD_TOKEN");
  EXPECT_EQ(ReasonOf(CallRead(guarded, &ResultsService::ListRatings, ada, request)), "OK");
}

}  // namespace
}  // namespace parlour::test
