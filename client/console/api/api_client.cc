// The calls of an ApiClient that sign in and get into a room.
#include "client/console/api/api_client.h"

#include <utility>

#include "client/console/api/calls.h"
#include "client/console/api/saved_login.h"
#include "common/text/text.h"
#include "parlour/v1/player_service.pb.h"

namespace parlour::client {
namespace {

// A password is sent as it was typed, and Protobuf carries only UTF-8.
ApiResult<> CheckPassword(const std::string& password) {
  if (IsUtf8(password)) return Ok{};
  return Failure{.message = "The password is not UTF-8 text. Check the terminal's encoding."};
}

template <typename Response>
ApiResult<v1::Room> RoomOf(const ApiResult<Response>& reply) {
  PARLOUR_TRY(reply);
  return reply->room();
}

ApiResult<v1::ListRoomsResponse> Probe(Channel& channel) {
  v1::ListRoomsRequest request;
  request.set_page_size(1);
  return channel.Call<v1::ListRoomsResponse>(request, {}, kShortDeadline);
}

}  // namespace

ApiClient::ApiClient(Endpoint server) : channel_(std::make_unique<Channel>(std::move(server))) {}

ApiClient::ApiClient(ApiClient&& other) noexcept = default;

ApiClient::~ApiClient() = default;

const Endpoint& ApiClient::server() const { return channel_->server(); }

const std::string& ApiClient::token() const { return channel_->token(); }

bool ApiClient::Answers() const {
  const auto reply = Probe(*channel_);
  return reply || !(reply.error().reason.empty() || reply.error().Is(reason::kServerStopping));
}

bool ApiClient::HasPassword() const {
  Channel anonymous(server());
  const auto reply = Probe(anonymous);
  return !reply && WantsSignIn(reply.error());
}

ApiResult<> ApiClient::SignUp(const std::string& name, const std::string& server_password) {
  PARLOUR_TRY(CheckPassword(server_password));
  v1::CreatePlayerRequest request;
  request.set_name(CleanLine(name));
  request.set_server_password(server_password);
  channel_->set_token("");
  const auto reply = Call<v1::CreatePlayerResponse>(request);
  PARLOUR_TRY(reply);
  player_ = reply->player();
  channel_->set_token(reply->token());
  return Ok{};
}

ApiResult<> ApiClient::SignIn(const std::string& token) {
  channel_->set_token(token);
  const auto reply = Call<v1::GetPlayerResponse>(v1::GetPlayerRequest());
  PARLOUR_TRY(reply);
  player_ = reply->player();
  return Ok{};
}

void ApiClient::UseAdminToken(const std::string& token) {
  channel_->set_token(token);
  channel_->set_deadline(std::chrono::minutes(30));
}

ApiResult<> ApiClient::SignInWithCode(const std::string& code) {
  v1::SignInRequest request;
  request.set_code(CleanLine(code));
  const auto reply = Call<v1::SignInResponse>(request);
  PARLOUR_TRY(reply);
  player_ = reply->player();
  channel_->set_token(reply->token());
  return Ok{};
}

ApiResult<> ApiClient::Exchange(google::protobuf::Message& request,
                                google::protobuf::Message& response) const {
  if (const auto* id = request.GetDescriptor()->FindFieldByName("request_id"))
    request.GetReflection()->SetString(&request, id, NewRequestId());
  return Retry(*channel_, kRetryTimeOutsideRoom, [&]() -> ApiResult<> {
    auto reply = channel_->Exchange(request, response);
    if (reply || !reply.error().Is(reason::kServerFull)) return reply;
    Failure full = reply.error();
    full.transient = false;  // Outside a room, report SERVER_FULL without retrying.
    return full;
  });
}

ApiResult<v1::Room> ApiClient::QuickMatch(const v1::RoomConfig& config) const {
  v1::QuickMatchRequest request;
  *request.mutable_config() = config;
  return RoomOf(Call<v1::QuickMatchResponse>(request));
}

ApiResult<v1::Room> ApiClient::CreateRoom(const v1::CreateRoomRequest& request) const {
  PARLOUR_TRY(CheckPassword(request.password()));
  return RoomOf(Call<v1::CreateRoomResponse>(request));
}

ApiResult<v1::Room> ApiClient::JoinRoom(const std::string& room, bool spectate,
                                        const std::string& password) const {
  PARLOUR_TRY(CheckPassword(password));
  v1::JoinRoomRequest request;
  request.set_room(Folded(room));
  request.set_spectate(spectate);
  request.set_password(password);
  request.set_device(DeviceId());
  return RoomOf(Call<v1::JoinRoomResponse>(request));
}

ApiResult<v1::Room> ApiClient::GetRoom(const std::string& room) const {
  v1::GetRoomRequest request;
  request.set_room(Folded(room));
  return RoomOf(Call<v1::GetRoomResponse>(request));
}

}  // namespace parlour::client
