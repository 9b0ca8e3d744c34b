#include "server/service/rooms/presence_tracker.h"

namespace parlour {
namespace {

// A client that reconnects within this time is not announced as disconnected. Rooms that act on
// presence at once allow none.
Time ReconnectTime(const room::State& state) {
  const bool exact = state.awaits_second_seat() || state.rules().pauses_when_away;
  return std::chrono::seconds(exact ? 0 : 5);
}

const std::string& EntryKey(const room::State& state, const room::Seat& seat) {
  return seat.shares_device && state.SeatOf(state.origin.maker) != nullptr ? state.origin.maker
                                                                           : seat.player.id();
}

Record PresenceRecord(const v1::Player& player, v1::Presence presence) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_presence_changed()->set_presence(presence);
  return record;
}

}  // namespace

Records PresenceTracker::NoteCall(const room::State& state, const std::string& player, Time now) {
  const room::Seat* seat = state.SeatOf(player);
  if (seat == nullptr || state.closed()) return {};
  const std::string& key = EntryKey(state, *seat);
  seats_[key] = {.last_heard = now};
  Records records;
  if (seat->presence == v1::PRESENCE_HERE) return records;
  for (const room::Seat& other : state.seats) {
    if (other.presence != v1::PRESENCE_HERE && EntryKey(state, other) == key)
      records.push_back(PresenceRecord(other.player, v1::PRESENCE_HERE));
  }
  return records;
}

void PresenceTracker::StreamClosed(const room::State& state, const std::string& player, Time now) {
  if (const room::Seat* seat = state.SeatOf(player))
    seats_[EntryKey(state, *seat)] = {.last_heard = now, .stream_closed = true};
}

Records PresenceTracker::Review(const room::State& state, const Feed& feed, Time now, bool exact) {
  std::erase_if(seats_, [&](const auto& entry) { return state.SeatOf(entry.first) == nullptr; });
  const Time reconnect_time = exact ? Time::zero() : ReconnectTime(state);
  std::set<std::string_view> watched;
  for (const room::Seat& seat : state.seats) {
    if (feed.IsWatchedBy(seat.player.id())) watched.insert(EntryKey(state, seat));
  }
  Records records;
  for (const auto& seat : state.seats) {
    const v1::Player& player = seat.player;
    const v1::Presence presence = seat.presence;
    if (IsBot(player)) continue;
    Entry& entry =
        seats_.try_emplace(EntryKey(state, seat), Entry{.last_heard = now}).first->second;
    v1::Presence due = presence;
    if (watched.contains(EntryKey(state, seat))) {
      entry = {.last_heard = now};
      due = v1::PRESENCE_HERE;
    } else if (now >= entry.last_heard + grace_) {
      due = v1::PRESENCE_AWAY;
    } else if (entry.stream_closed && now >= entry.last_heard + reconnect_time) {
      due = v1::PRESENCE_DISCONNECTED;
    }
    if (due != presence) records.push_back(PresenceRecord(player, due));
  }
  return records;
}

Time PresenceTracker::NextReview(const room::State& state, Time now) const {
  Time next = now + grace_;
  for (const auto& [player, entry] : seats_) {
    const Time away = entry.last_heard + grace_;
    const Time lost = entry.last_heard + std::max(ReconnectTime(state), Time(1));
    if (away > now) next = std::min(next, away);
    if (entry.stream_closed && lost > now) next = std::min(next, lost);
  }
  return next;
}

}  // namespace parlour
