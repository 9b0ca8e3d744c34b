#include "tests/support/service/test_server.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace parlour::test {
namespace {

template <typename T>
T Must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

}  // namespace

void Viewer::Send(std::string update, std::int64_t /*revision*/) {
  updates.emplace_back().ParseFromString(update);
  if (reading) subscription->Ready();
}

std::vector<v1::Event> Viewer::events() const {
  std::vector<v1::Event> all;
  for (const auto& update : updates)
    all.insert(all.end(), update.events().begin(), update.events().end());
  return all;
}

TestServer::TestServer(const Limits& limits, std::uint64_t seed) : random(seed), limits_(limits) {
  Restart();
}

TestServer::~TestServer() { DropViewers(); }

void TestServer::Gather(const std::string& config, const std::vector<std::string>& others) {
  Must(Create("Ada", "config {" + config + "}"));
  for (const std::string& name : others) Must(Join(name));
}

void TestServer::Play(const std::string& config, const std::vector<std::string>& others) {
  Gather(config, others);
  Must(Start("Ada"));
}

Result<v1::CreateRoomResponse> TestServer::Create(const std::string& name,
                                                  const std::string& request) {
  auto created = Call(&RoomService::CreateRoom, As(name), Parse<v1::CreateRoomRequest>(request));
  if (created) {
    room = created->room().id();
    code = created->room().code();
  }
  return created;
}

Result<v1::JoinRoomResponse> TestServer::Join(const std::string& name, const std::string& request) {
  return Call(&RoomService::JoinRoom, As(name), Parse<v1::JoinRoomRequest>(request));
}

Result<v1::LeaveRoomResponse> TestServer::Leave(const std::string& name) {
  return Call(&RoomService::LeaveRoom, As(name), {});
}

Result<v1::RemovePlayerResponse> TestServer::Remove(const std::string& name,
                                                    const std::string& other) {
  v1::RemovePlayerRequest request;
  request.set_player(other);
  return Call(&RoomService::RemovePlayer, As(name), request);
}

Result<v1::StartMatchResponse> TestServer::Start(const std::string& name) {
  return Call(&RoomService::StartMatch, As(name), {});
}

Result<v1::EndRoundResponse> TestServer::EndRound(const std::string& name) {
  return Call(&RoomService::EndRound, As(name), {});
}

Result<v1::SubmitMoveResponse> TestServer::Move(const std::string& name,
                                                const std::string& request) {
  return Call(&RoomService::SubmitMove, As(name), Parse<v1::SubmitMoveRequest>(request));
}

Result<v1::SendChatResponse> TestServer::Say(const std::string& name, const std::string& text) {
  v1::SendChatRequest request;
  request.set_text(text);
  return Call(&RoomService::SendChat, As(name), request);
}

std::string TestServer::Refused(const std::string& name, const std::string& request) {
  const std::string before = Text(View(name));
  const std::string reason = ReasonOf(Move(name, request));
  return Text(View(name)) == before ? reason : reason + ", but the room changed";
}

v1::Room TestServer::View(const std::string& name) {
  v1::GetRoomRequest request;
  request.set_room(room);
  return Must(CallRead(*service, &RoomService::GetRoom, As(name), request)).room();
}

std::vector<v1::Event> TestServer::Events(const std::string& name) {
  v1::ListEventsRequest request;
  request.set_room(room);
  std::vector<v1::Event> events;
  for (bool more = true; more;) {
    const auto page = Must(CallRead(*service, &RoomService::ListEvents, As(name), request));
    events.insert(events.end(), page.events().begin(), page.events().end());
    request.set_page_token(page.next_page_token());
    more = !page.next_page_token().empty();
  }
  return events;
}

Result<Viewer*> TestServer::Watch(const std::string& name, const std::string& request) {
  auto parsed = Parse<v1::WatchRoomRequest>(request);
  parsed.set_room(room);
  const auto viewer = viewers_.emplace_back(std::make_shared<Viewer>());
  auto subscription = service->part<RoomService>().WatchRoom(As(name), parsed, viewer);
  PARLOUR_TRY(subscription);
  viewer->subscription = *std::move(subscription);
  viewer->subscription->Ready();
  clock.Advance({});
  return viewer.get();
}

std::string TestServer::Scores() {
  const v1::Room view = View("Ada");
  std::vector<std::string> scores;
  for (const auto& seat : view.seats()) {
    scores.push_back(fmt::format("{} {}", seat.player().name(), seat.score()));
  }
  return fmt::format("{}", fmt::join(scores, ", "));
}

void TestServer::Restart(Time downtime) {
  DropViewers();
  clock.DropTasks();
  clock.Skip(downtime);
  service = std::make_unique<GameService>(*store_, clock, random, limits_, "", policy, stores);
  Must(service->Start());
}

Caller TestServer::As(const std::string& name) {
  if (!players_.contains(name)) {
    v1::CreatePlayerRequest request;
    request.set_name(name);
    players_[name] = Must(Call(&AccountService::CreatePlayer, {}, request));
  }
  return {.token = players_[name].token()};
}

const std::string& TestServer::IdOf(const std::string& name) {
  As(name);
  return players_[name].player().id();
}

void TestServer::DropViewers() {
  for (const auto& viewer : viewers_) viewer->subscription.reset();
}

}  // namespace parlour::test
