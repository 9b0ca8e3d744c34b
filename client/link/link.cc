#include "client/link/link.h"

#include <utf8proc.h>

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "client/link/channel.h"
#include "client/link/own_server.h"
#include "client/link/patience.h"
#include "common/base/digest.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/rating_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::client {
namespace {

using Players = v1::PlayerService::Stub;
using Ratings = v1::RatingService::Stub;
using Rooms = v1::RoomService::Stub;

// For how long failures are borne.
constexpr std::chrono::seconds kPatienceInRoom = std::chrono::minutes(10);
constexpr std::chrono::seconds kPatienceAtDoor{10};
constexpr std::size_t kRequestIdBytes = 16;
constexpr int kLargestPage = 1'000;

std::string NewRequestId() { return ToHex(Random::FromEntropy().Bytes(kRequestIdBytes)); }

// A password is sent as it was typed, and Protobuf carries only UTF-8.
Reply<> CheckPassword(const std::string& password) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(password.data());
  if (utf8proc_decompose(bytes, std::ssize(password), nullptr, 0, UTF8PROC_STABLE) >= 0) {
    return Ok{};
  }
  return Failure{.message = "The password is not UTF-8 text. Check the terminal's encoding."};
}

template <typename Attempt>
auto Persist(Channel& channel, std::chrono::seconds patience, const Attempt& attempt,
             const TroubleHandler& on_trouble = {}, const std::stop_token& stop = {}) {
  for (Backoff backoff(patience);; channel.AwaitConnection(stop)) {
    auto reply = attempt();
    if (reply || !reply.error().passing || stop.stop_requested()) return reply;
    if (on_trouble && !backoff.has_paused()) on_trouble(reply.error());
    if (!backoff.Pause(stop)) return reply;
  }
}

// For the calls on the way into a room, all of which are safe to repeat.
template <typename Method, typename Question>
auto Ask(Channel& channel, Method method, const Question& question) {
  return Persist(channel, kPatienceAtDoor, [&] { return channel.Call(method, question); });
}

template <typename Response>
Reply<v1::Room> RoomOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  return reply->room();
}

template <typename Response>
Reply<Outcome> OutcomeOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  Outcome outcome;
  if constexpr (requires { reply->room(); }) {
    outcome.set_revision(reply->room().revision());
  } else {
    outcome.set_revision(reply->revision());
  }
  return outcome;
}

Reply<Outcome> OutcomeOf(const Reply<Outcome>& reply) { return reply; }

auto MethodFor(const v1::StartMatchRequest& /*request*/) { return &Rooms::StartMatch; }
auto MethodFor(const v1::EndRoundRequest& /*request*/) { return &Rooms::EndRound; }
auto MethodFor(const v1::RemovePlayerRequest& /*request*/) { return &Rooms::RemovePlayer; }
auto MethodFor(const v1::SubmitMoveRequest& /*request*/) { return &Rooms::SubmitMove; }
auto MethodFor(const v1::SendChatRequest& /*request*/) { return &Rooms::SendChat; }
auto MethodFor(const v1::SetAlertsRequest& /*request*/) { return &Rooms::SetAlerts; }
auto MethodFor(const v1::AddBotsRequest& /*request*/) { return &Rooms::AddBots; }
auto MethodFor(const v1::UpdateRoomRequest& /*request*/) { return &Rooms::UpdateRoom; }
auto MethodFor(const v1::PauseMatchRequest& /*request*/) { return &Rooms::PauseMatch; }
auto MethodFor(const v1::ResumeMatchRequest& /*request*/) { return &Rooms::ResumeMatch; }
auto MethodFor(const v1::EndMatchRequest& /*request*/) { return &Rooms::EndMatch; }

Reply<Outcome> SendOnce(Channel& channel, const Request& request, const std::stop_token& stop) {
  const auto send = [&](const auto& one) {
    return OutcomeOf(channel.Call(MethodFor(one), one, stop));
  };
  return std::visit(send, request);
}

// Gathers the items of one page after another, until there are enough or no more.
template <typename Item, typename Method, typename Question, typename Items>
Reply<std::vector<Item>> AskPages(Channel& channel, Method method, Question question,
                                  const Items& items_of, std::size_t most = SIZE_MAX) {
  std::vector<Item> items;
  do {
    const auto page = Ask(channel, method, question);
    PARLOUR_TRY(page);
    items.insert(items.end(), items_of(*page).begin(), items_of(*page).end());
    question.set_page_token(page->next_page_token());
  } while (!question.page_token().empty() && items.size() < most);
  items.resize(std::min(items.size(), most));
  return items;
}

Reply<v1::ListRoomsResponse> Knock(Channel& channel) {
  v1::ListRoomsRequest request;
  request.set_page_size(1);
  return channel.Call(&Rooms::ListRooms, request, {}, kShortDeadline);
}

// Streams that the server has not yet seen die count against the player's limit for a while.
bool IsWorthResuming(const Failure& failure) {
  return failure.passing || failure.Is(reason::kTooManyStreams) || failure.Is(reason::kRateLimited);
}

}  // namespace

Link::Link(Endpoint server) : channel_(std::make_unique<Channel>(std::move(server))) {}

Link::Link(Link&& other) noexcept = default;

Link::~Link() = default;

const Endpoint& Link::server() const { return channel_->server(); }

const std::string& Link::token() const { return channel_->token(); }

bool Link::Answers() const {
  const auto reply = Knock(*channel_);
  return reply || !(reply.error().reason.empty() || reply.error().Is(reason::kServerStopping));
}

bool Link::HasPassword() const {
  Channel stranger(server());
  const auto reply = Knock(stranger);
  return !reply && WantsSignIn(reply.error());
}

Reply<> Link::SignUp(const std::string& name, const std::string& server_password) {
  PARLOUR_TRY(CheckPassword(server_password));
  v1::CreatePlayerRequest request;
  request.set_name(CleanLine(name));
  request.set_server_password(server_password);
  channel_->set_token("");
  const auto reply = Ask(*channel_, &Players::CreatePlayer, request);
  PARLOUR_TRY(reply);
  player_ = reply->player();
  channel_->set_token(reply->token());
  return Ok{};
}

Reply<> Link::SignIn(const std::string& token) {
  channel_->set_token(token);
  const auto reply = Ask(*channel_, &Players::GetPlayer, v1::GetPlayerRequest());
  PARLOUR_TRY(reply);
  player_ = reply->player();
  return Ok{};
}

Reply<std::vector<v1::RoomSummary>> Link::ListRooms(bool mine) const {
  v1::ListRoomsRequest request;
  request.set_mine(mine);
  return AskPages<v1::RoomSummary>(*channel_, &Rooms::ListRooms, request,
                                   [](const auto& page) -> auto& { return page.rooms(); });
}

Reply<std::vector<v1::Rating>> Link::ListRatings(v1::Game game) const {
  v1::ListRatingsRequest request;
  request.set_game(game);
  request.set_page_size(kLargestPage);
  return AskPages<v1::Rating>(*channel_, &Ratings::ListRatings, request,
                              [](const auto& page) -> auto& { return page.ratings(); });
}

Reply<std::vector<v1::Match>> Link::ListMatches(const v1::ListMatchesRequest& request,
                                                std::size_t most) const {
  return AskPages<v1::Match>(
      *channel_, &Ratings::ListMatches, request,
      [](const auto& page) -> auto& { return page.matches(); }, most);
}

Reply<v1::Room> Link::QuickMatch(const v1::RoomConfig& config) const {
  v1::QuickMatchRequest request;
  *request.mutable_config() = config;
  request.set_request_id(NewRequestId());
  return RoomOf(Ask(*channel_, &Rooms::QuickMatch, request));
}

Reply<v1::Room> Link::CreateRoom(v1::CreateRoomRequest request) const {
  PARLOUR_TRY(CheckPassword(request.password()));
  request.set_request_id(NewRequestId());
  return RoomOf(Ask(*channel_, &Rooms::CreateRoom, request));
}

Reply<v1::Room> Link::JoinRoom(const std::string& room, bool spectate,
                               const std::string& password) const {
  PARLOUR_TRY(CheckPassword(password));
  v1::JoinRoomRequest request;
  request.set_room(Folded(room));
  request.set_spectate(spectate);
  request.set_password(password);
  return RoomOf(Ask(*channel_, &Rooms::JoinRoom, request));
}

Reply<v1::Room> Link::GetRoom(const std::string& room) const {
  v1::GetRoomRequest request;
  request.set_room(Folded(room));
  return RoomOf(Ask(*channel_, &Rooms::GetRoom, request));
}

Reply<std::vector<v1::Event>> Link::ListEvents(const std::string& room, Revision after,
                                               Revision last) const {
  std::vector<v1::Event> events;
  v1::ListEventsRequest request;
  request.set_room(room);
  while (after < last) {
    request.set_after_revision(after);
    const auto page = Ask(*channel_, &Rooms::ListEvents, request);
    PARLOUR_TRY(page);
    if (page->events().empty()) break;
    for (const v1::Event& event : page->events()) {
      if (++after <= last) events.push_back(event);
    }
  }
  return events;
}

Reply<> Link::LeaveRoom(const std::string& room) const {
  v1::LeaveRoomRequest request;
  request.set_room(room);
  std::stop_source hurry;
  const Watchdog time_limit(kShortDeadline, [&hurry] { hurry.request_stop(); });
  const auto attempt = [&] {
    return channel_->Call(&Rooms::LeaveRoom, request, hurry.get_token());
  };
  PARLOUR_TRY(Persist(*channel_, kPatienceAtDoor, attempt, {}, hurry.get_token()));
  return Ok{};
}

Reply<Outcome> Link::Send(Request request, const TroubleHandler& on_trouble,
                          const std::stop_token& stop) const {
  const auto add_id = [](auto& message) {
    // Setting alerts is safe to repeat without one.
    if constexpr (requires { message.request_id(); }) message.set_request_id(NewRequestId());
  };
  std::visit(add_id, request);
  const auto attempt = [&] { return SendOnce(*channel_, request, stop); };
  return Persist(*channel_, kPatienceInRoom, attempt, on_trouble, stop);
}

Reply<> Link::Watch(const std::string& room, Revision after_revision,
                    const std::function<void(v1::WatchRoomResponse)>& deliver,
                    const TroubleHandler& on_trouble, const std::stop_token& stop) const {
  v1::WatchRoomRequest request;
  request.set_room(room);
  Backoff backoff(kPatienceInRoom);
  const auto advance = [&](v1::WatchRoomResponse update) {
    backoff.Reset();
    after_revision = update.revision();
    deliver(std::move(update));
  };
  for (;; channel_->AwaitConnection(stop)) {
    request.set_after_revision(after_revision);
    auto ended = channel_->Stream(request, advance, stop);
    if (ended || !IsWorthResuming(ended.error()) || stop.stop_requested()) return ended;
    if (on_trouble && !backoff.has_paused()) on_trouble(ended.error());
    if (!backoff.Pause(stop)) return ended;
    ReviveOwnServer(server());
  }
}

}  // namespace parlour::client
