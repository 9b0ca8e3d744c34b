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

// Everything but Wake runs in the clock's background thread, so that a slow search holds no room's
// mutex and delays no deadline.
class Bots : public std::enable_shared_from_this<Bots> {
 public:
  Bots(RoomContext& context, std::weak_ptr<LiveRoom> room)
      : context_(context), room_(std::move(room)) {}

  // The room has changed. Safe to call from any thread.
  void Wake();

 private:
  // A bot's next move, and what it was planned for.
  struct PlannedMove {
    int round = 0;
    std::int64_t decision_key = 0;
    v1::SubmitMoveRequest move;
    bool hurried = false;
    bool sent = false;
  };

  void PlanAll();
  void Plan(const v1::Player& bot, const v1::Room& view);
  void Send(const v1::Player& bot, PlannedMove& planned_move);

  RoomContext& context_;
  std::weak_ptr<LiveRoom> room_;
  std::atomic<bool> plan_scheduled_ = false;
  std::map<std::string, std::shared_ptr<PlannedMove>> planned_moves_;  // Erasing one cancels it.
};

}  // namespace parlour
