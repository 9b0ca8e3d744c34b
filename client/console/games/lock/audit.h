// Collects what the server said about a round's locks, and checks it against what is revealed.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/console/session/fair_play/commitment.h"
#include "client/console/session/fair_play/round_audit.h"
#include "common/games/lock/pegs.h"

namespace parlour::client {

// What the server said about one try at a lock.
struct Claim {
  lock::Digits digits;
  std::optional<lock::Clue> clue;
  bool opened = false;

  auto operator<=>(const Claim&) const = default;
};

// Everything seen of one lock.
struct Evidence {
  lock::Shape shape;
  CommitmentLog commitment;
  std::set<Claim> claims;  // A clue comes in a reply, an event and a view. Each version is kept.
  lock::Digits keypad;
  std::vector<v1::LockGuess> board;  // Every try that the player saw, in order.

  void Add(const v1::LockGuess& guess);
  std::optional<std::string> FindFault(const lock::Digits& secret, std::string_view salt) const;
};

class LockAudit final : public RoundAudit {
 public:
  explicit LockAudit(v1::LockConfig config) : config_(std::move(config)) {}

  void NoteEvent(const v1::Event& event) override;
  void NoteView(const v1::Room& room) override;
  void NoteMove(const v1::SubmitMoveRequest& request,
                const v1::SubmitMoveResponse& answer) override;
  std::optional<Verdict> VerdictOnMove(const v1::SubmitMoveRequest& request,
                                       const v1::SubmitMoveResponse& answer) const override;

  // The lock that this player tried last, or null.
  const Evidence* LastTriedBy(const v1::Player& player) const;

 private:
  Evidence& EvidenceOf(int number);
  void NoteLockEvent(const v1::Event& event);
  std::optional<Verdict> Judge(const v1::RoundResult& result);
  bool LacksALock(const v1::LockReveal& reveal) const;

  v1::LockConfig config_;
  bool from_start_ = false;                // No event of the round was missed.
  std::map<int, Evidence> locks_;          // By the lock's number.
  std::map<std::string, int> last_tried_;  // By the player's id.
};

}  // namespace parlour::client
