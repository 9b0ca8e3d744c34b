// The calls of a Link that sign in and get into a room.
#include "client/link/link.h"

#include <utf8proc.h>

#include <utility>

#include "client/link/calls.h"
#include "common/base/text.h"
#include "parlour/v1/player_service.grpc.pb.h"

namespace parlour::client {
namespace {

using Players = v1::PlayerService::Stub;

// A password is sent as it was typed, and Protobuf carries only UTF-8.
Reply<> CheckPassword(const std::string& password) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(password.data());
  if (utf8proc_decompose(bytes, std::ssize(password), nullptr, 0, UTF8PROC_STABLE) >= 0) {
    return Ok{};
  }
  return Failure{.message = "The password is not UTF-8 text. Check the terminal's encoding."};
}

template <typename Response>
Reply<v1::Room> RoomOf(const Reply<Response>& reply) {
  PARLOUR_TRY(reply);
  return reply->room();
}

Reply<v1::ListRoomsResponse> Knock(Channel& channel) {
  v1::ListRoomsRequest request;
  request.set_page_size(1);
  return channel.Call(&Rooms::ListRooms, request, {}, kShortDeadline);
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

}  // namespace parlour::client
