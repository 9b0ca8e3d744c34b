// What one player knows of the room that they are in.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/console/session/fair_play/room_audit.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

class RoomState {
 public:
  RoomState(v1::Player me, v1::Room room);

  // Takes in an update, and gives those of its events that are new.
  std::vector<v1::Event> Apply(const v1::WatchRoomResponse& update);

  const v1::Room& room() const { return room_; }
  const v1::Player& me() const { return me_; }
  const RoomAudit& audit() const { return audit_; }
  RoomAudit& audit() { return audit_; }

  // The command whose secret argument the player is typing on a line of its own. Usually empty.
  const std::string& secret_command() const { return secret_command_; }
  void set_secret_command(std::string command) { secret_command_ = std::move(command); }

  // The revision of the last event delivered. The view may be ahead of it.
  std::int64_t revision() const { return revision_; }
  bool caught_up() const { return revision_ >= room_.revision(); }

  bool IsMe(const v1::Player& player) const { return player.id() == me_.id(); }
  bool hosting() const { return room_.may_host(); }
  bool seated() const;
  bool awaited() const;  // Whether a round is waiting for this player's seat.
  bool in_round() const { return room_.phase() == v1::ROOM_PHASE_ROUND; }
  bool practising() const;
  bool in_match() const { return in_round() || room_.phase() == v1::ROOM_PHASE_BETWEEN_ROUNDS; }

  // The view's time left, minus the time since it arrived. It does not fall while the match is
  // paused.
  std::optional<std::chrono::milliseconds> TimeLeft() const;

 private:
  v1::Player me_;
  v1::Room room_;
  std::int64_t revision_;
  RoomAudit audit_;
  std::string secret_command_;
  std::chrono::steady_clock::time_point viewed_at_ = std::chrono::steady_clock::now();
};

}  // namespace parlour::client
