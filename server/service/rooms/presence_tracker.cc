#include "server/service/rooms/presence_tracker.h"

namespace parlour {
namespace {

// A client that reconnects within this time is not announced as disconnected.
constexpr Time kReconnectTime = std::chrono::seconds(5);

Record PresenceRecord(const v1::Player& player, v1::Presence presence) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_presence_changed()->set_presence(presence);
  return record;
}

}  // namespace

Records PresenceTracker::NoteCall(const room::State& state, const std::string& player, Time now) {
  const room::Seat* seat = state.SeatOf(player);
  if (seat == nullptr || state.closed()) return {};
  seats_[player] = {.last_heard = now};
  if (seat->presence == v1::PRESENCE_HERE) return {};
  return Only(PresenceRecord(seat->player, v1::PRESENCE_HERE));
}

void PresenceTracker::StreamClosed(const std::string& player, Time now) {
  if (const auto seat = seats_.find(player); seat != seats_.end()) {
    seat->second = {.last_heard = now, .stream_closed = true};
  }
}

Records PresenceTracker::Review(const room::State& state, const Feed& feed, Time now) {
  std::erase_if(seats_, [&](const auto& entry) { return state.SeatOf(entry.first) == nullptr; });
  Records records;
  for (const auto& seat : state.seats) {
    const v1::Player& player = seat.player;
    const v1::Presence presence = seat.presence;
    if (IsBot(player)) continue;
    Entry& entry = seats_.try_emplace(player.id(), Entry{.last_heard = now}).first->second;
    v1::Presence due = presence;
    if (feed.IsWatchedBy(player.id())) {
      entry = {.last_heard = now};
      due = v1::PRESENCE_HERE;
    } else if (now >= entry.last_heard + grace_) {
      due = v1::PRESENCE_AWAY;
    } else if (entry.stream_closed && now >= entry.last_heard + kReconnectTime) {
      due = v1::PRESENCE_DISCONNECTED;
    }
    if (due != presence) records.push_back(PresenceRecord(player, due));
  }
  return records;
}

Time PresenceTracker::NextReview(Time now) const {
  Time next = now + grace_;
  for (const auto& [player, entry] : seats_) {
    const Time away = entry.last_heard + grace_;
    const Time lost = entry.last_heard + kReconnectTime;
    if (away > now) next = std::min(next, away);
    if (entry.stream_closed && lost > now) next = std::min(next, lost);
  }
  return next;
}

}  // namespace parlour
