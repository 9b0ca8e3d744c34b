// The evidence of one round of the lock game or of higher or lower, and the verdict on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "client/console/session/fair_play/commitment.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

struct Verdict {
  enum class Kind : std::uint8_t { kFair, kUnchecked, kCheated };

  Kind kind = Kind::kFair;
  std::string fault;  // A clause, if the server cheated.
  std::size_t secrets = 0;
  std::size_t clues = 0;
};

class RoundAudit {
 public:
  explicit RoundAudit(v1::RoomConfig config);

  void NoteEvent(const v1::Event& event);
  void NoteView(const v1::Room& room);
  // What was typed is kept with its answer, because the event might name other digits.
  void NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer);

  // Nothing until the round has ended, or if it had no committed secret.
  const std::optional<Verdict>& verdict() const { return verdict_; }

  // Nothing unless the move opened a practice lock.
  std::optional<Verdict> VerdictOnOpening(const v1::LockMove& move,
                                          const v1::LockResult& result) const;

  // The lock that this player tried last, or null.
  const Evidence* LastTriedBy(const v1::Player& player) const;

 private:
  Evidence& Secret(int number);
  void NoteLockEvent(const v1::Event& event);
  void NoteNumberEvent(const v1::NumberEvent& event);
  void NoteLockMove(const v1::LockMove& move, const v1::LockResult& result);
  std::optional<Verdict> Judge(const v1::RoundResult& result);
  Verdict JudgeLocks(const v1::LockReveal& reveal);
  Verdict JudgeNumber(const v1::NumberReveal& reveal);
  bool LacksALock(const v1::LockReveal& reveal) const;

  v1::RoomConfig config_;
  bool from_start_ = false;                // No event of the round was missed.
  std::map<int, Evidence> secrets_;        // By the lock's number.
  std::map<std::string, int> last_tried_;  // By the player's id.
  std::optional<Verdict> verdict_;
};

}  // namespace parlour::client
