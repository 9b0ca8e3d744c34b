// One player's calls to one server. Nothing above this knows gRPC.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "client/link/address.h"
#include "client/link/reply.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

// Something that a player does in a room. The link adds the request id.
using Request = std::variant<v1::StartMatchRequest, v1::EndRoundRequest, v1::SubmitMoveRequest,
                             v1::SendChatRequest>;

using Revision = std::int64_t;

// Every call blocks, and all but Watch have a deadline. All text that comes back is clean. After
// SignIn, calls may be made from several threads at once.
class Link {
 public:
  explicit Link(Address address);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  const Address& address() const { return address_; }
  const v1::Player& player() const { return player_; }

  // Whether a Parlour server is there, rather than nothing or some other program.
  bool Answers() const;

  // Becomes a new player, on whose behalf later calls are made.
  Reply<> SignIn(const std::string& name);

  Reply<std::vector<v1::RoomSummary>> ListRooms() const;
  Reply<v1::Room> CreateRoom(const v1::RoomConfig& config) const;
  Reply<v1::Room> JoinRoom(const std::string& room, bool spectate) const;

  // Gives up quickly, because the player is on the way out.
  Reply<> LeaveRoom(const std::string& room) const;

  // Gives the revision at which the view shows what the request did.
  Reply<Revision> Send(Request request, const std::stop_token& stop) const;

  // Delivers the updates that follow a revision, until the stream ends or is stopped.
  Reply<> Watch(const std::string& room, Revision after_revision,
                const std::function<void(v1::WatchRoomResponse)>& deliver,
                const std::stop_token& stop) const;

 private:
  class Channel;

  Address address_;
  v1::Player player_;
  std::unique_ptr<Channel> channel_;
};

}  // namespace parlour::client
