// Plays for the bots of one room, as a client would: it reads their views and submits their moves.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "server/games/bot.h"

namespace parlour {

class LiveRoom;
struct RoomContext;

// All but Nudge runs aside on the clock, so thinking holds no room's mutex and delays no deadline.
class Bots : public std::enable_shared_from_this<Bots> {
 public:
  Bots(RoomContext& context, std::weak_ptr<LiveRoom> room)
      : context_(context), room_(std::move(room)) {}

  // The room has changed. Safe to call from any thread.
  void Nudge();

 private:
  // A bot's next move, and what it was planned for.
  struct Intention {
    int round = 0;
    std::int64_t cue = 0;
    v1::SubmitMoveRequest move;
    bool sent = false;
  };

  void Look();
  void Consider(const v1::Player& bot, const v1::Room& view);
  void Send(const v1::Player& bot, Intention& intention);

  RoomContext& context_;
  std::weak_ptr<LiveRoom> room_;
  std::atomic<bool> nudged_ = false;
  std::map<std::string, std::shared_ptr<Intention>> intentions_;  // Dropping one calls it off.
};

}  // namespace parlour
