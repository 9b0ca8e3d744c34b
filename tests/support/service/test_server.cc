#include "tests/harness/venue.h"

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

void Viewer::Send(std::string update) {
  updates.emplace_back().ParseFromString(update);
  if (reading) subscription->Ready();
}

std::vector<v1::Event> Viewer::events() const {
  std::vector<v1::Event> all;
  for (const auto& update : updates)
    all.insert(all.end(), update.events().begin(), update.events().end());
  return all;
}

Venue::Venue(const Limits& limits, std::uint64_t seed) : random(seed), limits_(limits) {
  Restart();
}

Venue::~Venue() { DropViewers(); }

void Venue::Gather(const std::string& config, const std::vector<std::string>& others) {
  Must(Create("Ada", "config {" + config + "}"));
  for (const std::string& name : others) Must(Join(name));
}

void Venue::Play(const std::string& config, const std::vector<std::string>& others) {
  Gather(config, others);
  Must(Start("Ada"));
}

Result<v1::CreateRoomResponse> Venue::Create(const std::string& name, const std::string& request) {
  auto created = Call(&Host::CreateRoom, As(name), Parse<v1::CreateRoomRequest>(request));
  if (created) {
    room = created->room().id();
    code = created->room().code();
  }
  return created;
}

Result<v1::JoinRoomResponse> Venue::Join(const std::string& name, const std::string& request) {
  return Call(&Host::JoinRoom, As(name), Parse<v1::JoinRoomRequest>(request));
}

Result<v1::LeaveRoomResponse> Venue::Leave(const std::string& name) {
  return Call(&Host::LeaveRoom, As(name), {});
}

Result<v1::RemovePlayerResponse> Venue::Remove(const std::string& name, const std::string& other) {
  v1::RemovePlayerRequest request;
  request.set_player(other);
  return Call(&Host::RemovePlayer, As(name), request);
}

Result<v1::StartMatchResponse> Venue::Start(const std::string& name) {
  return Call(&Host::StartMatch, As(name), {});
}

Result<v1::EndRoundResponse> Venue::EndRound(const std::string& name) {
  return Call(&Host::EndRound, As(name), {});
}

Result<v1::SubmitMoveResponse> Venue::Move(const std::string& name, const std::string& request) {
  return Call(&Host::SubmitMove, As(name), Parse<v1::SubmitMoveRequest>(request));
}

Result<v1::SendChatResponse> Venue::Say(const std::string& name, const std::string& text) {
  v1::SendChatRequest request;
  request.set_text(text);
  return Call(&Host::SendChat, As(name), request);
}

std::string Venue::Refused(const std::string& name, const std::string& request) {
  const std::string before = Text(View(name));
  const std::string reason = ReasonOf(Move(name, request));
  return Text(View(name)) == before ? reason : reason + ", but the room changed";
}

v1::Room Venue::View(const std::string& name) {
  v1::GetRoomRequest request;
  request.set_room(room);
  return Must(host->GetRoom(As(name), request)).room();
}

std::vector<v1::Event> Venue::Events(const std::string& name) {
  v1::ListEventsRequest request;
  request.set_room(room);
  std::vector<v1::Event> events;
  for (bool more = true; more;) {
    const auto page = Must(host->ListEvents(As(name), request));
    events.insert(events.end(), page.events().begin(), page.events().end());
    request.set_page_token(page.next_page_token());
    more = !page.next_page_token().empty();
  }
  return events;
}

Result<Viewer*> Venue::Watch(const std::string& name, const std::string& request) {
  auto parsed = Parse<v1::WatchRoomRequest>(request);
  parsed.set_room(room);
  const auto viewer = viewers_.emplace_back(std::make_shared<Viewer>());
  auto subscription = host->WatchRoom(As(name), parsed, viewer);
  PARLOUR_TRY(subscription);
  viewer->subscription = *std::move(subscription);
  viewer->subscription->Ready();
  clock.Advance({});
  return viewer.get();
}

std::string Venue::Scores() {
  const v1::Room view = View("Ada");
  std::vector<std::string> scores;
  for (const auto& seat : view.seats()) {
    scores.push_back(fmt::format("{} {}", seat.player().name(), seat.score()));
  }
  return fmt::format("{}", fmt::join(scores, ", "));
}

void Venue::Restart(Time downtime) {
  DropViewers();
  clock.DropTasks();
  clock.Skip(downtime);
  host = std::make_unique<Host>(*store_, clock, random, limits_, "", policy, scorebook);
  Must(host->Start());
}

Caller Venue::As(const std::string& name) {
  if (!players_.contains(name)) {
    v1::CreatePlayerRequest request;
    request.set_name(name);
    players_[name] = Must(Call(&Host::CreatePlayer, {}, request));
  }
  return {.token = players_[name].token()};
}

const std::string& Venue::IdOf(const std::string& name) {
  As(name);
  return players_[name].player().id();
}

void Venue::DropViewers() {
  for (const auto& viewer : viewers_) viewer->subscription.reset();
}

}  // namespace parlour::test
