// The notes that a player keeps of a room's latest rounds.
#pragma once

#include <map>

#include "client/console/games/lock/audit.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

// It goes by the options that the room had at first, whatever later views say.
class RoomAudit {
 public:
  explicit RoomAudit(const v1::Room& room);

  // Events come in order. Views and moves name their round, and may be ahead of the events.
  void NoteEvent(const v1::Event& event);
  void NoteView(const v1::Room& room);
  void NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer);

  // Drops the rounds before the last one that ended.
  void ForgetOldRounds();

  // Null if there are no notes of it.
  const RoundAudit* Round(int round) const;

  // The last round that ended, or in a practice room the one in play. May be null.
  const RoundAudit* RoundToReview() const;

 private:
  RoundAudit& Page(int round);

  v1::RoomConfig config_;
  int round_;  // That of the events.
  int last_ended_ = 0;
  std::map<int, RoundAudit> rounds_;
};

}  // namespace parlour::client
