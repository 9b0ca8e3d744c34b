// Each folder of tests/fixtures is a database that a release wrote, with what its players saw.
// Every later release must open it and show them the same.
#include <gmock/gmock.h>
#include <google/protobuf/util/message_differencer.h>

#include <set>

#include "tests/harness/random_play.h"
#include "tests/server/store/durable_venue.h"

namespace parlour::test {
namespace {

namespace fs = std::filesystem;

constexpr Limits kKeepEverything{
    .rooms_per_player = 1'000, .calls_per_second = 1'000'000, .history_days = 0};

fs::path Fixtures() { return fs::path(PARLOUR_SOURCE_DIR) / "tests/fixtures"; }

// A player's view and history of a room, less the wording and the clock, which are not stored.
v1::WatchRoomResponse Seen(Host& host, const std::string& token, const std::string& room) {
  v1::WatchRoomResponse seen;
  const std::string request = "room: '" + room + "'";
  *seen.mutable_room() = host.GetRoom({token}, Parse<v1::GetRoomRequest>(request))->room();
  seen.mutable_room()->clear_time_left_ms();
  *seen.mutable_events() =
      host.ListEvents({token}, Parse<v1::ListEventsRequest>(request))->events();
  for (auto& event : *seen.mutable_events()) event.clear_text();
  return seen;
}

template <typename Message>
void ExpectStillShown(const std::string& text, const Message& seen) {
  google::protobuf::util::MessageDifferencer later_fields_allowed;
  later_fields_allowed.set_scope(google::protobuf::util::MessageDifferencer::PARTIAL);
  EXPECT_TRUE(later_fields_allowed.Compare(Parse<Message>(text), seen))
      << Text(seen) << "\nis not\n"
      << text;
}

v1::ListRatingsResponse RatingsOfEveryGame(Host& host) {
  v1::ListRatingsResponse all;
  for (const v1::Game game : {v1::GAME_LOCK, v1::GAME_NUMBER, v1::GAME_COUNTDOWN}) {
    v1::ListRatingsRequest request;
    request.set_game(game);
    all.MergeFrom(*host.ListRatings({}, request));
  }
  return all;
}

// Takes the kinds that `message` has out of `missing`, or with no message puts them all in.
void TrackKinds(const google::protobuf::Descriptor& type, const google::protobuf::Message* message,
                std::set<std::string>& missing) {
  const auto* kinds = type.FindOneofByName("kind");
  for (int index = 0; kinds != nullptr && index < kinds->field_count(); ++index) {
    const auto* kind = kinds->field(index);
    if (message == nullptr) {
      missing.emplace(kind->full_name());
      TrackKinds(*kind->message_type(), nullptr, missing);
    } else if (message->GetReflection()->HasField(*message, kind)) {
      missing.erase(std::string(kind->full_name()));
      TrackKinds(*kind->message_type(), &message->GetReflection()->GetMessage(*message, kind),
                 missing);
    }
  }
}

TEST(Fixture, EveryReleasedDatabaseOpensWholeAndTogetherTheyHoldEveryKindOfEvent) {
  std::set<std::string> missing;
  TrackKinds(*v1::Event::descriptor(), nullptr, missing);
  for (const auto& fixture : fs::directory_iterator(Fixtures())) {
    DurableVenue venue(kKeepEverything);
    venue.Close();
    for (const auto& file : fs::directory_iterator(venue.folder.path())) fs::remove(file);
    fs::copy(fixture, venue.folder.path());
    venue.Reopen();
    const auto file = [&](const char* name) { return Contents(fixture.path() / name); };
    ExpectStillShown(file("ratings.txt"), RatingsOfEveryGame(*venue.host));
    const std::string first_token = file("seen.txt").substr(0, file("seen.txt").find(' '));
    ExpectStillShown(file("matches.txt"), *venue.host->ListMatches({first_token}, {}));
    std::istringstream lines(file("seen.txt"));
    for (std::string token, text; lines >> token && std::getline(lines, text);) {
      const auto seen = Seen(*venue.host, token, Parse<v1::WatchRoomResponse>(text).room().id());
      ExpectStillShown(text, seen);
      for (const auto& event : seen.events()) TrackKinds(*v1::Event::descriptor(), &event, missing);
    }
  }
  EXPECT_THAT(missing, testing::IsEmpty()) << "Add a fixture with Fixture.DISABLED_Write.";
}

// A private room in which everything happens but play.
void GoThroughTheRoomEvents(Venue& venue) {
  ASSERT_TRUE(venue.Create("Ada", "password: 'fixture' request_id: 'room'"));
  for (const char* name : {"Bob", "Cy"}) ASSERT_TRUE(venue.Join(name, "password: 'fixture'"));
  ASSERT_TRUE(venue.Say("Bob", "Grüß Gott"));
  ASSERT_TRUE(venue.Call(&Host::SetAlerts, venue.As("Bob"),
                         Parse<v1::SetAlertsRequest>("destination { topic: 'fixture' }")));
  ASSERT_TRUE(venue.Remove("Ada", "Cy"));
  ASSERT_TRUE(venue.Call(
      &Host::UpdateRoom, venue.As("Ada"),
      Parse<v1::UpdateRoomRequest>("config { countdown {} } closed_to_newcomers: true")));
  ASSERT_TRUE(venue.Call(&Host::AddBots, venue.As("Ada"), {}));
  ASSERT_TRUE(venue.Start("Ada"));
  ASSERT_TRUE(venue.Call(&Host::PauseMatch, venue.As("Ada"), {}));
  venue.Wait(10);
  ASSERT_TRUE(venue.Call(&Host::ResumeMatch, venue.As("Ada"), {}));
  ASSERT_TRUE(venue.Call(&Host::EndMatch, venue.As("Ada"), {}));
  venue.Wait(60);
  ASSERT_TRUE(venue.Leave("Ada"));
  ASSERT_TRUE(venue.Leave("Bob"));
}

// A quick match that is left paused, with a bot in it.
void LeaveAQuickMatchPaused(Venue& venue) {
  venue.room = venue.Call(&Host::QuickMatch, venue.As("Bob"), {})->room().id();
  ASSERT_TRUE(venue.Call(&Host::AddBots, venue.As("Bob"), {}));
  venue.Wait(5);
  ASSERT_TRUE(venue.Call(&Host::PauseMatch, venue.As("Bob"), {}));
}

// Run with --gtest_also_run_disabled_tests. It never replaces a folder.
TEST(Fixture, DISABLED_Write) {
  const fs::path fixture = Fixtures() / fmt::format("release-{}", PARLOUR_VERSION);
  ASSERT_TRUE(fs::create_directory(fixture));
  DurableVenue venue(kKeepEverything);
  venue.policy.push = true;
  venue.Reopen();
  GoThroughTheRoomEvents(venue);
  std::vector<std::string> rooms{venue.room};
  LeaveAQuickMatchPaused(venue);
  rooms.push_back(venue.room);
  Random random(1);
  for (const std::string& config : SmallConfigs()) {
    venue.Play("rounds: 2 pause_seconds: 0 " + config, {"Bob", "Cy"});
    rooms.push_back(venue.room);
    // One whole match, and a second that is left in play.
    for (int step = 0, rematch_steps = 0; step < 400 && rematch_steps < 8; ++step) {
      const std::string name = random.Pick(std::array{"Ada", "Bob", "Cy"});
      auto move = RandomMove(venue.View(name), random);
      move.set_request_id(fmt::format("{}/{}", venue.code, step));
      std::ignore = venue.Call(&Host::SubmitMove, venue.As(name), move);
      if (venue.View(name).phase() == v1::ROOM_PHASE_MATCH_OVER) std::ignore = venue.Start("Ada");
      if (venue.View(name).match() > 1) ++rematch_steps;
      venue.clock.Skip(std::chrono::seconds(1));
    }
  }
  venue.Reopen();
  venue.Wait(0);
  ASSERT_TRUE(BackUp(venue.folder.path(), fixture / kDatabaseName));
  fs::copy(venue.folder.path() / "secrets.key", fixture);
  std::ofstream lines(fixture / "seen.txt");
  const std::string token(venue.As("Bob").token);
  std::ofstream(fixture / "ratings.txt") << Text(RatingsOfEveryGame(*venue.host)) << '\n';
  std::ofstream(fixture / "matches.txt") << Text(*venue.host->ListMatches({token}, {})) << '\n';
  for (const std::string& room : rooms)
    lines << token << ' ' << Text(Seen(*venue.host, token, room)) << '\n';
}

}  // namespace
}  // namespace parlour::test
