// The API through a generic client: grpcurl, which sends JSON and uses server reflection.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/server.h"
#include "tests/support/skip.h"

namespace parlour::test {
namespace {

using Json = nlohmann::json;

class Grpcurl : public testing::Test {
 protected:
  void SetUp() override {
    PARLOUR_SKIP_UNLESS(Process({.command = {"sh", "-c", "command -v grpcurl"}}).Wait() == 0,
                        "grpcurl is not installed.");
  }

  Launch Command(const std::string& token, const std::string& method, const Json& body) {
    return {.command = {"grpcurl", "-plaintext", "-H", "authorization: Bearer " + token, "-d",
                        body.dump(), server.address(), method}};
  }

  Json Call(const std::string& token, const std::string& method, const Json& body) {
    Process call(Command(token, "parlour.v1." + method, body));
    EXPECT_EQ(call.Wait(), 0) << call.output();
    return Json::parse(call.output());
  }

  std::string NewPlayer(const std::string& name) {
    return Call("", "PlayerService.CreatePlayer", {{"name", name}})["token"];
  }

  Server server;
};

TEST_F(Grpcurl, PlaysTheLockExample) {
  const std::string ada = NewPlayer("Ada");
  const std::string bob = NewPlayer("Bob");
  const Json room = Call(ada, "RoomService.CreateRoom",
                         R"({"config":{"rounds":1,"lock":{"digits":4}}})"_json)["room"];
  EXPECT_EQ(room["revision"], "1");
  const std::string code = room["code"];
  std::string lower = code;
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter));
  Call(bob, "RoomService.JoinRoom", {{"room", lower}});
  Call(ada, "RoomService.StartMatch", {{"room", code}});
  Call(ada, "RoomService.SubmitMove",
       {{"room", code}, {"lock", R"({"choose":{"digits":[0,0,4,2]}})"_json}});
  const Json attempt{
      {"room", code}, {"request_id", "a1"}, {"lock", R"({"attempt":{"digits":[0,4,0,1]}})"_json}};
  EXPECT_EQ(
      Call(bob, "RoomService.SubmitMove", attempt),
      R"({"revision":"7","lock":{"opened":false,"attempts":1,"exact":1,"misplaced":2,"lock":1}})"_json);

  Process watch(
      Command(bob, "parlour.v1.RoomService.WatchRoom", {{"room", code}, {"after_revision", "4"}}));
  EXPECT_EQ(watch.LineAfter(R"("revision": )"), R"("7",)");
  EXPECT_EQ(watch.LineAfter(R"("revision": )"), R"("5",)");
  watch.Expect(R"("room": {)");
  EXPECT_EQ(Call(bob, "RoomService.ListEvents", {{"room", code}})["events"].size(), 7);
  EXPECT_EQ(Call(bob, "RoomService.ListRooms", Json::object())["rooms"][0]["code"], code);
  Call(bob, "RoomService.LeaveRoom", {{"room", code}});
  EXPECT_EQ(watch.Wait(), 0);
}

TEST_F(Grpcurl, PlaysTheCountdownExampleAndGetsReasons) {
  const std::string ada = NewPlayer("Ada");
  const std::string code =
      Call(ada, "RoomService.CreateRoom", R"({"config":{"countdown":{}}})"_json)["room"]["code"];
  Call(ada, "RoomService.StartMatch", {{"room", code}});
  const Json puzzle = Call(ada, "RoomService.GetRoom", {{"room", code}})["room"]["countdown"];
  const int tile = puzzle["tiles"][0];
  const Json moved = Call(ada, "RoomService.SubmitMove",
                          {{"room", code}, {"countdown", {{"answer", std::to_string(tile)}}}});
  EXPECT_EQ(moved["revision"], "5");
  EXPECT_EQ(moved["countdown"],
            Json({{"value", tile}, {"distance", std::abs(puzzle["target"].get<int>() - tile)}}));

  Launch refused = Command(ada, "parlour.v1.RoomService.SubmitMove",
                           {{"room", code}, {"countdown", {{"answer", "99"}}}});
  refused.command.insert(refused.command.begin() + 1, "-v");
  Process call(refused);
  EXPECT_EQ(call.LineAfter("parlour-reason: "), "TILE_NOT_AVAILABLE");
  EXPECT_EQ(call.LineAfter("Code: "), "InvalidArgument");
}

TEST_F(Grpcurl, SolvesAndChecksPuzzlesWithoutAToken) {
  Json puzzle = R"({"tiles":[25,50,75,100,3,6],"target":952})"_json;
  const Json best = Call("", "PuzzleService.SolveCountdown", puzzle);
  EXPECT_EQ(best["distance"], 0);
  EXPECT_EQ(best.value("tiles_used", best.value("tilesUsed", 0)), 6);
  puzzle["answer"] = best["expression"];
  EXPECT_EQ(Call("", "PuzzleService.CheckAnswer", puzzle)["value"], "952");
  puzzle["answer"] = "25 + 3/75";
  const Json verdict = Call("", "PuzzleService.CheckAnswer", puzzle);
  EXPECT_EQ(verdict["valid"], false);
  EXPECT_EQ(verdict["reason"], "INEXACT_DIVISION");
  EXPECT_EQ(verdict["begin"], 5);
}

TEST_F(Grpcurl, FindsTheServerHealthy) {
  Process call(Command("", "grpc.health.v1.Health/Check", Json::object()));
  EXPECT_EQ(call.LineAfter(R"("status": )"), R"("SERVING")");
}

TEST_F(Grpcurl, IsToldWhenASignalStopsTheServer) {
  const std::string ada = NewPlayer("Ada");
  const std::string code = Call(ada, "RoomService.CreateRoom", Json::object())["room"]["code"];
  Process watch(Command(ada, "parlour.v1.RoomService.WatchRoom", {{"room", code}}));
  watch.Expect("revision");
  server.process().Signal(SIGTERM);
  EXPECT_EQ(watch.LineAfter("Code: "), "Unavailable");
  EXPECT_EQ(server.process().Wait(), 0);
}

}  // namespace
}  // namespace parlour::test
