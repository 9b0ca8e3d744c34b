#include "client/console/session/fair_play/room_audit.h"

namespace parlour::client {

RoomAudit::RoomAudit(const v1::Room& room) : config_(room.config()), round_(room.round()) {
  NoteView(room);
}

void RoomAudit::NoteEvent(const v1::Event& event) {
  if (event.has_config_changed()) config_ = event.config_changed().config();
  if (event.has_round_started()) round_ = event.round_started().round();
  if (event.has_round_ended()) last_ended_ = round_;
  Page(round_).NoteEvent(event);
}

void RoomAudit::NoteView(const v1::Room& room) {
  // A view may be ahead of the event that changed the options.
  rounds_.try_emplace(room.round(), room.config()).first->second.NoteView(room);
}

void RoomAudit::NoteMove(const v1::SubmitMoveRequest& move, const v1::SubmitMoveResponse& answer) {
  Page(move.round()).NoteMove(move, answer);
}

void RoomAudit::ForgetOldRounds() {
  rounds_.erase(rounds_.begin(), rounds_.lower_bound(last_ended_));
}

const RoundAudit* RoomAudit::Round(int round) const {
  const auto found = rounds_.find(round);
  return found == rounds_.end() ? nullptr : &found->second;
}

const RoundAudit* RoomAudit::RoundToReview() const {
  return Round(config_.lock().practice() ? round_ : last_ended_);
}

RoundAudit& RoomAudit::Page(int round) { return rounds_.try_emplace(round, config_).first->second; }

}  // namespace parlour::client
