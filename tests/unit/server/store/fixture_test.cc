// A folder of tests/fixtures with a seen.txt is a database that a release wrote, with what its
// players saw. Every later release must open it and show them the same.
#include <gmock/gmock.h>
#include <google/protobuf/util/message_differencer.h>

#include <regex>
#include <set>

#include "server/room/admin.h"
#include "server/store/key_check.h"
#include "server/store/schema.h"
#include "tests/support/service/random_play.h"
#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {
namespace {

namespace fs = std::filesystem;

constexpr Limits kKeepEverything{
    .rooms_per_player = 1'000, .calls_per_second = 1'000'000, .history_days = 0};

fs::path Fixtures() { return fs::path(PARLOUR_SOURCE_DIR) / "tests/fixtures"; }

// A player's view and history of a room, less the wording and the clock, which are not stored.
v1::WatchRoomResponse Seen(GameService& service, const std::string& token,
                           const std::string& room) {
  v1::WatchRoomResponse seen;
  const std::string request = "room: '" + room + "'";
  *seen.mutable_room() =
      CallRead(service, &RoomService::GetRoom, {token}, Parse<v1::GetRoomRequest>(request))->room();
  seen.mutable_room()->clear_time_left_ms();
  *seen.mutable_events() =
      CallRead(service, &RoomService::ListEvents, {token}, Parse<v1::ListEventsRequest>(request))
          ->events();
  for (auto& event : *seen.mutable_events()) event.clear_text();
  return seen;
}

// Releases before 2.0.0 worded two causes with the thinker's name and the range, which the events
// still hold.
std::string InTodaysWords(std::string text) {
  text = std::regex_replace(text, std::regex("(Ada|Bob) did not answer"),
                            "The thinker did not answer");
  return std::regex_replace(text, std::regex("No number from 1 to [35] fits"),
                            "No number in the range fits");
}

template <typename Message>
void ExpectStillShown(const std::string& text, const Message& seen) {
  google::protobuf::util::MessageDifferencer later_fields_allowed;
  later_fields_allowed.set_scope(google::protobuf::util::MessageDifferencer::PARTIAL);
  EXPECT_TRUE(later_fields_allowed.Compare(Parse<Message>(text), seen))
      << Text(seen) << "\nis not\n"
      << text;
}

v1::ListRatingsResponse RatingsOfEveryGame(GameService& service) {
  v1::ListRatingsResponse all;
  for (const v1::Game game : {v1::GAME_LOCK, v1::GAME_NUMBER, v1::GAME_COUNTDOWN}) {
    v1::ListRatingsRequest request;
    request.set_game(game);
    all.MergeFrom(*CallRead(service, &ResultsService::ListRatings, {}, request));
  }
  return all;
}

// Removes the kinds that `message` has from `missing`. With a null message, adds every kind.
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

// Format 2 only added the check of the key to format 1.
void WriteFormat2(const fs::path& folder) {
  fs::copy(Fixtures() / "release-1.0.0", folder);
  store::Database database(folder / kDatabaseName, SQLITE_OPEN_READWRITE);
  database.Script(std::string(store::Migrations()[1].sql) + "PRAGMA user_version = 2");
  store::RecordKey(database, store::RecordCipher(folder / "secrets.key"));
}

TEST(Fixture, EveryReleasedDatabaseOpensWholeAndTogetherTheyHoldEveryKindOfEvent) {
  std::set<std::string> missing;
  TrackKinds(*v1::Event::descriptor(), nullptr, missing);
  const TempFolder second;
  WriteFormat2(second.path());
  std::vector<fs::directory_entry> fixtures(fs::directory_iterator(Fixtures()), {});
  fixtures.emplace_back(second.path());
  for (const auto& fixture : fixtures) {
    if (!fs::exists(fixture.path() / "seen.txt")) continue;
    DurableServer server(kKeepEverything);
    server.OpenFixture(fixture);
    const auto file = [&](const char* name) { return Contents(fixture.path() / name); };
    ExpectStillShown(file("ratings.txt"), RatingsOfEveryGame(*server.service));
    const std::string first_token = file("seen.txt").substr(0, file("seen.txt").find(' '));
    ExpectStillShown(file("matches.txt"),
                     *CallRead(*server.service, &ResultsService::ListMatches, {first_token}, {}));
    std::istringstream lines(file("seen.txt"));
    for (std::string token, text; lines >> token && std::getline(lines, text);) {
      const auto seen =
          Seen(*server.service, token, Parse<v1::WatchRoomResponse>(text).room().id());
      ExpectStillShown(InTodaysWords(text), seen);
      for (const auto& event : seen.events()) TrackKinds(*v1::Event::descriptor(), &event, missing);
    }
  }
  EXPECT_THAT(missing, testing::IsEmpty()) << "Add a fixture with Fixture.DISABLED_Write.";
}

// Each line of answers.txt is a token, a call, its request and 1.1.0's answer, with tabs between.
TEST(Fixture, MarksThatWereStoredAsEnglishGiveTheSameSheetsAndProgress) {
  DurableServer server(kKeepEverything);
  server.OpenFixture(Fixtures() / "marks-1.1.0");
  std::ifstream lines(Fixtures() / "marks-1.1.0/answers.txt");
  int compared = 0;
  for (std::string token, call, request, text;
       lines >> token >> call && lines.ignore() && std::getline(lines, request, '\t') &&
       std::getline(lines, text);
       ++compared) {
    if (call == "GetProgress") {
      ExpectStillShown(text, *server.Ask(&TrainingService::GetProgress, {token}));
    } else {
      ExpectStillShown(text, *server.Ask(&ResultsService::GetMarkSheet, {token}, request));
    }
  }
  EXPECT_GT(compared, 10);
}

// A private room that has every kind of event except moves.
void GoThroughTheRoomEvents(TestServer& server) {
  ASSERT_TRUE(server.Create("Ada", "password: 'fixture' request_id: 'room'"));
  for (const char* name : {"Bob", "Cy"}) ASSERT_TRUE(server.Join(name, "password: 'fixture'"));
  ASSERT_TRUE(server.Say("Bob", "Grüß Gott"));
  ASSERT_TRUE(server.Call(&RoomService::SetAlerts, server.As("Bob"),
                          Parse<v1::SetAlertsRequest>("destination { topic: 'fixture' }")));
  ASSERT_TRUE(server.Remove("Ada", "Cy"));
  ASSERT_TRUE(server.Call(
      &RoomService::UpdateRoom, server.As("Ada"),
      Parse<v1::UpdateRoomRequest>("config { countdown {} } closed_to_newcomers: true")));
  ASSERT_TRUE(server.Call(&RoomService::AddBots, server.As("Ada"), {}));
  ASSERT_TRUE(server.Start("Ada"));
  ASSERT_TRUE(server.Call(&RoomService::PauseMatch, server.As("Ada"), {}));
  server.Wait(10);
  ASSERT_TRUE(server.Call(&RoomService::ResumeMatch, server.As("Ada"), {}));
  ASSERT_TRUE(server.Call(&RoomService::EndMatch, server.As("Ada"), {}));
  server.Wait(60);
  ASSERT_TRUE(server.Leave("Ada"));
  ASSERT_TRUE(server.Leave("Bob"));
}

// A class that is left in mid-round, with every kind of event by which a host keeps order or gives
// help.
void LeaveALessonInPlay(TestServer& server) {
  const auto ask = [&](const std::string& name, auto call, const std::string& request) {
    ASSERT_TRUE(server.Ask(call, server.As(name), request)) << request;
  };
  const auto group =
      server.Ask(&GroupService::CreateGroup, server.As("Ada"), "name: '7B' names: 'Eve'");
  ASSERT_TRUE(server.Create(
      "Ada", "group: '" + group->group().id() +
                 "' policy { members_only: false } config { teams: 2 hints: true countdown { "
                 "format: COUNTDOWN_FORMAT_DECLARE puzzles { tiles: [13, 13, 4] target: 30 } } }"));
  ask("Ada", &RoomService::UpdateRoom, "policy { approve_newcomers: true }");
  ASSERT_EQ(ReasonOf(server.Join("Bob", "device: 'tablet'")), "WAITING_FOR_HOST");
  ask("Ada", &RoomService::ManagePlayer, "admit: true");
  ASSERT_TRUE(server.Join("Bob"));
  for (const std::string change : {"muted: true", "handicap { seconds: 5 }", "name: 'Robert'"})
    ask("Ada", &RoomService::ManagePlayer, "player: 'Bob' " + change);
  ASSERT_TRUE(server.Start("Ada"));
  ask("Ada", &RoomService::SubmitMove, "countdown { pass_turn {} }");
  for (const std::string move : {"hint {}", "declare: 30", "answer: '13+13=26' may_continue: true"})
    ask("Bob", &RoomService::SubmitMove, "countdown {" + move + "}");
}

// A group's room whose guest has become a co-organiser.
void LeaveAGuestPromoted(TestServer& server) {
  const std::string group =
      "group: '" +
      server.Ask(&GroupService::CreateGroup, server.As("Ada"), "name: 'Club'")->group().id() + "' ";
  ASSERT_TRUE(server.Create("Ada", group + "policy { members_only: false }") && server.Join("Bob"));
  const auto invited =
      server.Ask(&GroupService::UpdateGroup, server.As("Ada"), group + "invite_organiser: true");
  ASSERT_TRUE(server.Ask(&GroupService::AcceptInvitation, server.As("Bob"),
                         "invitation: '" + invited->invitation() + "'"));
}

// A rematch that has been asked for, after a match that went on without a player.
void LeaveARematchAskedFor(TestServer& server) {
  server.Play("rounds: 1 clocks: false countdown {}", {"Bob"});
  ASSERT_TRUE(server.Watch("Bob") && server.Move("Bob", "countdown { pass_turn {} }"));
  server.Wait(60);
  ASSERT_TRUE(server.Ask(&RoomService::GoOnWithout, server.As("Bob")) &&
              server.Ask(&RoomService::AskForRematch, server.As("Bob")));
}

// Magic lists, with an answer taken back.
void LeaveAnAnswerUndone(TestServer& server) {
  server.Play("number {}", {"Bob"});
  for (const std::string move : {"in_list: true", "undo {}"})
    ASSERT_TRUE(server.Ask(&RoomService::SubmitMove, server.As("Ada"), "number {" + move + "}"));
}

// A quick match that is left paused, with a bot in it.
void LeaveAQuickMatchPaused(TestServer& server) {
  server.room = server.Call(&RoomService::QuickMatch, server.As("Bob"), {})->room().id();
  ASSERT_TRUE(server.Call(&RoomService::AddBots, server.As("Bob"), {}));
  server.Wait(5);
  ASSERT_TRUE(server.Call(&RoomService::PauseMatch, server.As("Bob"), {}));
}

// A tournament that is left with its match in play, in which the server's owner has said something.
void LeaveATournamentInPlay(TestServer& server) {
  const std::string named =
      "tournament: '" +
      server.Ask(&TournamentService::CreateTournament, server.As("Ada"), "options { name: 'Cup' }")
          ->tournament()
          .code() +
      "' ";
  for (const char* name : {"Bob", "Cy"})
    ASSERT_TRUE(server.Ask(&TournamentService::EnterTournament, server.As(name), named));
  server.room = server
                    .Ask(&TournamentService::UpdateTournament, server.As("Ada"),
                         named + "phase: TOURNAMENT_PHASE_PLAYING")
                    ->tournament()
                    .rounds(0)
                    .pairings(0)
                    .room_id();
  ASSERT_TRUE(server.Join("Bob") && server.Join("Cy"));
  server.service->context()
      .rooms.directory.Find(server.room, "")
      .room->Act(
          {}, {}, [](const room::State&, Time) { return room::Notice("Five minutes left."); },
          [](const auto&) {});
  server.Wait(0);
}

// Run with --gtest_also_run_disabled_tests. It never replaces a folder.
TEST(Fixture, DISABLED_Write) {
  const fs::path fixture = Fixtures() / fmt::format("format-{}", store::Migrations().size());
  ASSERT_TRUE(fs::create_directory(fixture));
  DurableServer server(kKeepEverything);
  server.policy.push = true;
  server.Reopen();
  GoThroughTheRoomEvents(server);
  std::vector<std::string> rooms{server.room};
  LeaveAQuickMatchPaused(server);
  rooms.push_back(server.room);
  LeaveALessonInPlay(server);
  rooms.push_back(server.room);
  LeaveARematchAskedFor(server);
  rooms.push_back(server.room);
  LeaveAGuestPromoted(server);
  rooms.push_back(server.room);
  LeaveAnAnswerUndone(server);
  rooms.push_back(server.room);
  LeaveATournamentInPlay(server);
  rooms.push_back(server.room);
  Random random(1);
  for (const std::string& config : SmallConfigs()) {
    server.Play("rounds: 2 pause_seconds: 0 " + config, {"Bob", "Cy"});
    rooms.push_back(server.room);
    // One whole match, and a second that is left in play.
    for (int step = 0, rematch_steps = 0; step < 400 && rematch_steps < 8; ++step) {
      const std::string name = random.Pick(std::array{"Ada", "Bob", "Cy"});
      auto move = RandomMove(server.View(name), random);
      move.set_request_id(fmt::format("{}/{}", server.code, step));
      std::ignore = server.Call(&RoomService::SubmitMove, server.As(name), move);
      if (server.View(name).phase() == v1::ROOM_PHASE_MATCH_OVER) std::ignore = server.Start("Ada");
      if (server.View(name).match() > 1) ++rematch_steps;
      server.clock.Skip(std::chrono::seconds(1));
    }
  }
  server.Reopen();
  server.Wait(0);
  ASSERT_TRUE(BackUp(server.folder.path(), fixture / kDatabaseName));
  fs::copy(server.folder.path() / "secrets.key", fixture);
  std::ofstream lines(fixture / "seen.txt");
  const std::string token(server.As("Bob").token);
  std::ofstream(fixture / "ratings.txt") << Text(RatingsOfEveryGame(*server.service)) << '\n';
  std::ofstream(fixture / "matches.txt")
      << Text(*CallRead(*server.service, &ResultsService::ListMatches, {token}, {})) << '\n';
  for (const std::string& room : rooms)
    lines << token << ' ' << Text(Seen(*server.service, token, room)) << '\n';
}

}  // namespace
}  // namespace parlour::test
