// Keeps a fair-play audit for each of a room's latest rounds.
#pragma once

#include <map>
#include <memory>

#include "client/console/session/fair_play/round_audit.h"

namespace parlour::client {

// Each round is judged by the options first seen for it, so the server cannot change them later.
class RoomAudit {
 public:
  explicit RoomAudit(const v1::Room& room);

  // Events come in order. Views and moves name their round, and may be ahead of the events.
  void NoteEvent(const v1::Event& event);
  void NoteView(const v1::Room& room);
  void NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer);

  // Drops the rounds before the last one that ended.
  void ForgetOldRounds();

  // Null if the round was not seen, or its game has no secrets.
  const RoundAudit* Round(int round) const;

  // The last round that ended, or in a practice room the one in play. May be null.
  const RoundAudit* RoundToReview() const;

 private:
  RoundAudit* AuditOf(int round, const v1::RoomConfig& config);

  v1::RoomConfig config_;
  int round_;  // The round that the latest event belongs to.
  int last_ended_ = 0;
  std::map<int, std::unique_ptr<RoundAudit>> rounds_;
};

}  // namespace parlour::client
