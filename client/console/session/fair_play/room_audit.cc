#include "client/console/session/fair_play/room_audit.h"

#include "client/console/games/catalogue.h"

namespace parlour::client {

RoomAudit::RoomAudit(const v1::Room& room) : config_(room.config()), round_(room.round()) {
  NoteView(room);
}

void RoomAudit::NoteEvent(const v1::Event& event) {
  if (event.has_config_changed()) config_ = event.config_changed().config();
  if (event.has_round_started()) round_ = event.round_started().round();
  if (event.has_round_ended()) last_ended_ = round_;
  if (RoundAudit* audit = AuditOf(round_, config_)) audit->NoteEvent(event);
}

void RoomAudit::NoteView(const v1::Room& room) {
  // A view may be ahead of the event that changed the options.
  if (RoundAudit* audit = AuditOf(room.round(), room.config())) audit->NoteView(room);
}

void RoomAudit::NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer) {
  if (RoundAudit* audit = AuditOf(move.round(), config_)) audit->NoteMove(move, answer);
}

void RoomAudit::ForgetOldRounds() {
  rounds_.erase(rounds_.begin(), rounds_.lower_bound(last_ended_));
}

const RoundAudit* RoomAudit::Round(int round) const {
  const auto found = rounds_.find(round);
  return found == rounds_.end() ? nullptr : found->second.get();
}

const RoundAudit* RoomAudit::RoundToReview() const {
  return Round(UiOf(config_).IsPractice(config_) ? round_ : last_ended_);
}

RoundAudit* RoomAudit::AuditOf(int round, const v1::RoomConfig& config) {
  const auto [entry, added] = rounds_.try_emplace(round);
  if (added) entry->second = UiOf(config).StartAudit(config);
  return entry->second.get();
}

}  // namespace parlour::client
