// When each seat was last heard from, and the changes of presence that follow from it.
#pragma once

#include <string>
#include <unordered_map>

#include "server/room/state.h"
#include "server/service/rooms/feed.h"

namespace parlour {

// Not stored: after a restart everyone's grace period starts afresh.
class PresenceTracker {
 public:
  explicit PresenceTracker(Time grace) : grace_(grace) {}

  // Notes a call by the player. If they were away or disconnected, gives the record of their
  // return.
  Records NoteCall(const room::State& state, const std::string& player, Time now);

  // Starts the grace period of a player who has just joined.
  void NoteSeated(const std::string& player, Time now) { seats_[player] = {.last_heard = now}; }

  void StreamClosed(const room::State& state, const std::string& player, Time now);

  // The changes of presence that are due. Usually a broken stream has a few seconds to come back
  // unannounced, but not if the review is `exact`.
  Records Review(const room::State& state, const Feed& feed, Time now, bool exact = false);

  // When to review again.
  Time NextReview(const room::State& state, Time now) const;

 private:
  struct Entry {
    Time last_heard{};
    bool stream_closed = false;  // And they have not called since.
  };

  Time grace_;
  std::unordered_map<std::string, Entry>
      seats_;  // Seats that share a device share the maker's entry.
};

}  // namespace parlour
