// The bounds that an operator can change.
#pragma once

namespace parlour {

struct Limits {
  int rooms = 10'000;
  int rooms_per_player = 20;
  int spectators = 200;
  int calls_per_second = 2'000;  // For each player, as are the next two.
  int chat_per_second = 5;
  int streams = 16;
  int watcher_backlog = 1'000;  // Events that may wait behind a write which is not being read.
  int grace_seconds = 60;       // Silence after which a player is away.
  int idle_seconds = 60 * 60;   // Silence after which a room closes.
  int history_days = 90;        // How long a closed room is kept; 0 for ever.
  int bot_pace_percent = 100;   // How much of a person's time a bot takes over a move.
  int new_players = 1'000;      // At once from one address. The allowance refills in 100 s.
  int wrong_codes = 100;        // Of codes and passwords, likewise. One player has a fifth of it.
};

}  // namespace parlour
