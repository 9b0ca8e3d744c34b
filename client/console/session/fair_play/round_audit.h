// Checks that the server played fair in one round: no secret changed, and every clue was true.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

struct Verdict {
  enum class Kind : std::uint8_t { kFair, kUnchecked, kCheated };

  Kind kind = Kind::kFair;
  std::string fault;  // A clause that says what was false, if the server cheated.
  std::size_t secrets = 0;
  std::size_t clues = 0;
};

inline Verdict Cheated(std::string fault) {
  return {.kind = Verdict::Kind::kCheated, .fault = std::move(fault)};
}

inline Verdict SecretWithheld() {
  return Cheated("the round counts, but a secret was not revealed");
}

std::string DescribeVerdict(const Verdict& verdict);

inline bool IsWorthTelling(const Verdict& verdict, const v1::RoomConfig& config) {
  return verdict.kind == Verdict::Kind::kCheated || !config.for_children();
}

// Each game that has committed secrets implements this.
class RoundAudit {
 public:
  virtual ~RoundAudit() = default;

  virtual void NoteEvent(const v1::Event& event) = 0;
  virtual void NoteView(const v1::Room& room) = 0;

  // The player's own move is checked too, since a cheating server could alter it in the event.
  virtual void NoteMove(const v1::SubmitMoveRequest& move,
                        const v1::SubmitMoveResponse& answer) = 0;

  // Nothing unless the move revealed a secret before the end of the round.
  virtual std::optional<Verdict> VerdictOnMove(const v1::SubmitMoveRequest& /*move*/,
                                               const v1::SubmitMoveResponse& /*answer*/) const {
    return std::nullopt;
  }

  // Nothing until the round has ended, or if no secret was committed in it.
  const std::optional<Verdict>& verdict() const { return verdict_; }

 protected:
  std::optional<Verdict> verdict_;
};

}  // namespace parlour::client
