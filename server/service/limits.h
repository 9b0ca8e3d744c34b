// The bounds that an operator can change.
#pragma once

#include <atomic>
#include <deque>

namespace parlour {

struct Limits {
  int rooms = 10'000;
  int rooms_per_player = 20;
  int spectators = 200;
  int calls_per_second = 2'000;  // This and the next three are per player.
  int events_per_hour = 1'000'000;
  int chat_per_second = 5;
  int streams = 16;
  int watcher_backlog = 1'000;  // How many events a stream that is not read may fall behind.
  int grace_seconds = 60;       // Silence after which a player is away.
  int idle_seconds = 60 * 60;   // Silence after which a room closes.
  int history_days = 90;        // How long a closed room is kept; 0 for ever.
  int retention_days = 0;       // If set, it replaces that, and covers marks and idle players too.
  int bot_pace_percent = 100;   // A bot's thinking time, as a percentage of a person's.
  // These two are bursts allowed from one address, and each refills in 100 seconds. `wrong_codes`
  // counts wrong room codes and passwords, and each player is also limited to a fifth of it.
  int new_players = 1'000;
  int wrong_codes = 100;
};

// The limits in force. Any thread may read them while one thread replaces them.
class LiveLimits {
 public:
  explicit LiveLimits(const Limits& limits) { Set(limits); }

  void Set(const Limits& limits) { current_ = &versions_.emplace_back(limits); }
  const Limits& operator*() const { return *current_; }
  const Limits* operator->() const { return current_; }

 private:
  std::deque<Limits> versions_;  // Old ones are kept, because a thread may still be reading one.
  std::atomic<const Limits*> current_;
};

}  // namespace parlour
