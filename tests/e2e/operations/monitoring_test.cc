// The log and the metrics of a real server.
#include <gmock/gmock.h>
#include <grpcpp/grpcpp.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "parlour/v1/room_service.grpc.pb.h"
#include "server/telemetry/log.h"
#include "tests/e2e/operations/server_setup.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string Logged(log::Format format, std::string_view text) {
  testing::internal::CaptureStderr();
  log::Start(format, log::Level::kInfo);
  log::Info("Said.", {{"text", text}, {"count", 3}});
  log::Write(log::Level::kDebug, "Unsaid.");
  return testing::internal::GetCapturedStderr();
}

TEST(Log, TextCannotLeaveItsField) {
  const std::string text = "a\\\" level=error\n\x1b[2J{}%v";
  EXPECT_THAT(Logged(log::Format::kText, text),
              testing::EndsWith(R"( level=info msg=Said. text="a\\\" level=error {}%v" count=3)" +
                                std::string("\n")));
  const auto line = nlohmann::json::parse(Logged(log::Format::kJson, text + "\xff"));
  EXPECT_THAT(line.at("text").get<std::string>(), testing::StartsWith("a\\\" level=error {}%v"));
  EXPECT_EQ(line.at("count"), 3);
}

TEST(Log, TellsOfTheServerAndItsRoomsButOfNoMoveOrSecret) {
  Server server({"--log-format", "json", "--password", "hunter2", "--max-connections", "9"});
  SoloPlayer ada(server.address(), "hunter2");
  ada.Attempt();
  ValueOrThrow(ada.api.LeaveRoom(ada.room.id()));
  server.process().Signal(SIGTERM);
  ASSERT_EQ(server.process().Wait(), 0);

  const std::string output = server.process().output();
  Words messages;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    messages.push_back(
        line.starts_with('{') ? nlohmann::json::parse(line).at("msg").get<std::string>() : line);
  }
  EXPECT_THAT(messages,
              testing::ElementsAre("The server started.", "listening on " + server.address(),
                                   "open in a browser: http://" + server.address(), "ready",
                                   "A room opened.", "A room closed.", "The server is stopping.",
                                   "The server stopped."));
  for (const std::string& secret : Words{"hunter2", ada.api.token(), ada.room.id()}) {
    EXPECT_THAT(output, Not(HasSubstr(secret)));
  }
}

TEST(Log, WarnsOfAnotherServersKey) {
  const ServerSetup setup;
  Server server({"--key-file", setup.Path("key"), "--start-without-key"});
  SoloPlayer(server.address()).Attempt();
  server.Restart();
  EXPECT_EQ(server.process().Count("key file"), 0);
  std::ofstream(setup.Path("key")) << std::string(64, '7');
  server.Restart();
  EXPECT_EQ(server.process().Count("encrypted with a different key file"), 1);
}

bool Shows(const std::string& url, const std::string& line) {
  Process curl({{"curl", "--silent", "--noproxy", "*", url}});
  return curl.Wait() == 0 && curl.Count("\n" + line + "\n") == 1;
}

bool EventuallyShows(const std::string& url, const std::string& line) {
  return Eventually([&] { return Shows(url, line); });
}

TEST(Metrics, FollowPlayersRoomsMovesAndRefusals) {
  Server server({"--metrics-listen", "127.0.0.1:0", "--max-connections", "9"});
  const std::string url = server.process().LineAfter("metrics on ");
  {
    SoloPlayer ada(server.address());
    const auto watch = [&](const std::stop_token& stop) {
      std::ignore = ada.api.Watch(ada.room.id(), 0, [](const auto&) {}, {}, stop);
    };
    const std::jthread one(watch);
    const std::jthread other(watch);
    ada.Attempt();
    ada.Attempt();
    EXPECT_FALSE(ada.api.GetRoom("nowhere"));
    for (const char* line : {"parlour_players 1", "parlour_rooms 1", "parlour_connections 1",
                             "parlour_max_connections 9", "parlour_moves_total 2",
                             "parlour_move_duration_seconds_count 2",
                             R"(parlour_refusals_total{reason="ROOM_NOT_FOUND"} 1)",
                             "parlour_watchers_cut_off_total 0"}) {
      EXPECT_TRUE(EventuallyShows(url, line)) << line;
    }
  }
  EXPECT_TRUE(EventuallyShows(url, "parlour_players 0"));
  EXPECT_TRUE(EventuallyShows(url, "parlour_connections 0"));
  Process curl({{"curl", "--silent", "--noproxy", "*", url}});
  EXPECT_GE(std::stoi(curl.LineAfter("parlour_commit_duration_seconds_count ")), 5);
}

TEST(Metrics, CountAWatcherWhoIsCutOffForNotReading) {
  Server server({"--metrics-listen", "127.0.0.1:0", "--max-watcher-backlog", "1"});
  const std::string url = server.process().LineAfter("metrics on ");
  SoloPlayer ada(server.address());
  grpc::ChannelArguments narrow;
  narrow.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  narrow.SetInt(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  v1::RoomService::Stub rooms(
      grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), narrow));
  grpc::ClientContext context;
  context.AddMetadata("authorization", "Bearer " + ada.api.token());
  v1::WatchRoomRequest request;
  request.set_room(ada.room.id());
  const auto unread = rooms.WatchRoom(&context, request);
  EXPECT_TRUE(Eventually([&] {
    for (int attempts = 0; attempts < 20; ++attempts) ada.Attempt();
    return Shows(url, "parlour_watchers_cut_off_total 1");
  }));
}

TEST(Metrics, APortThatIsTakenStopsTheStart) {
  const Server first;
  const ServerSetup setup;
  Process second(setup.Command({"--metrics-listen", first.address()}));
  EXPECT_EQ(second.Wait(), 1);
  EXPECT_THAT(second.output(), HasSubstr("Cannot serve metrics on " + first.address()));
}

}  // namespace
}  // namespace parlour::test
