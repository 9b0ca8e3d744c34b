// One player's calls to one server. Code outside this folder does not use gRPC.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/api/endpoint.h"
#include "client/console/api/request.h"
#include "parlour/v1/player_service.pb.h"
#include "parlour/v1/rating_service.pb.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

class Channel;

using Revision = std::int64_t;

// Called at the first of a series of failures, before the retries begin.
using RetryHandler = std::function<void(const Failure&)>;

// Every call blocks. After the server's first response, a call that fails transiently is retried,
// with a request id where a repeat could take effect twice. All text in a response has been through
// CleanLine. After signing in, calls may be made from several threads at once.
class ApiClient {
 public:
  explicit ApiClient(Endpoint server);
  ApiClient(ApiClient&& other) noexcept;
  ~ApiClient();

  const Endpoint& server() const;
  const std::string& token() const;
  const v1::Player& player() const { return player_; }

  // Whether a Parlour server is there, rather than nothing or some other program.
  bool Answers() const;

  // Whether the server has a password. Only then does it refuse to list rooms without a token.
  bool HasPassword() const;

  // SignUp creates a player, and SignIn uses an existing token. Later calls are made as that
  // player.
  ApiResult<> SignUp(const std::string& name, const std::string& server_password = "");
  ApiResult<> SignIn(const std::string& token);

  // Later calls are made as the server's owner, and may take minutes.
  void UseAdminToken(const std::string& token);
  // Exchanges a sign-in code for a token.
  ApiResult<> SignInWithCode(const std::string& code);

  // Makes any unary call, with a request id if it takes one.
  template <typename Response, typename RequestMessage>
  ApiResult<Response> Call(RequestMessage request) const {
    Response response;
    PARLOUR_TRY(Exchange(request, response));
    return response;
  }

  // All the pages, as one file.
  ApiResult<std::string> MarkSheet(v1::GetMarkSheetRequest request) const;

  ApiResult<std::vector<v1::RoomSummary>> ListRooms(bool mine = false) const;
  ApiResult<std::vector<v1::Rating>> ListRatings(v1::Game game) const;
  ApiResult<std::vector<v1::Match>> ListMatches(const v1::ListMatchesRequest& request,
                                                std::size_t most) const;
  ApiResult<v1::Room> QuickMatch(const v1::RoomConfig& config) const;
  ApiResult<v1::Room> CreateRoom(const v1::CreateRoomRequest& request) const;
  ApiResult<v1::Room> JoinRoom(const std::string& room, bool spectate,
                               const std::string& password = "") const;
  ApiResult<v1::Room> GetRoom(const std::string& room) const;

  // The events that follow one revision, up to and including another.
  ApiResult<std::vector<v1::Event>> ListEvents(const std::string& room, Revision after,
                                               Revision last) const;

  // Has a short deadline, so that quitting is never slow.
  ApiResult<> LeaveRoom(const std::string& room) const;

  ApiResult<Outcome> Send(Request request, const RetryHandler& on_retry,
                          const std::stop_token& stop) const;

  // Delivers the updates that follow a revision, each once, over as many connections as it takes,
  // until the server ends the stream or it is stopped.
  ApiResult<> Watch(const std::string& room, Revision after_revision,
                    const std::function<void(v1::WatchRoomResponse)>& deliver,
                    const RetryHandler& on_retry, const std::stop_token& stop) const;

 private:
  ApiResult<> Exchange(google::protobuf::Message& request,
                       google::protobuf::Message& response) const;

  v1::Player player_;
  std::unique_ptr<Channel> channel_;
};

}  // namespace parlour::client
