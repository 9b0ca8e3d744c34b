// A room's seats, match and scores, and how each record changes them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour::room {

struct Seat {
  v1::Player player;
  v1::Presence presence = v1::PRESENCE_HERE;
  int team = 0;
  std::optional<v1::Handicap> handicap;
};

// Owns a game of any kind, and copies it when it is copied.
class GameValue {
 public:
  GameValue() = default;
  explicit GameValue(std::unique_ptr<Game> game) : game_(std::move(game)) {}
  GameValue(const GameValue& other) : game_(other.game_ ? other.game_->Clone() : nullptr) {}
  GameValue(GameValue&&) = default;
  GameValue& operator=(GameValue other) {
    game_.swap(other.game_);
    return *this;
  }
  ~GameValue() = default;

  explicit operator bool() const { return game_ != nullptr; }
  Game* operator->() { return game_.get(); }
  const Game* operator->() const { return game_.get(); }

 private:
  std::unique_ptr<Game> game_;
};

struct State {
  std::string id;
  std::string code;
  std::int64_t revision = 0;
  Time clock{};           // The room's clock at the latest record.
  v1::RoomConfig config;  // With its seed and puzzles. Show only what ShownConfig gives.
  v1::RoomPhase phase = v1::ROOM_PHASE_LOBBY;

  bool is_private = false;
  std::string password_hash;
  bool closed_to_newcomers = false;
  std::set<std::string> admitted;  // All the people who have ever joined.
  std::set<std::string> removed;
  std::map<std::string, std::string> devices;  // The hash of each person's, by player.
  v1::RoomPolicy policy;
  PlayerList waiting;  // To be let in.
  std::set<std::string> muted;
  Names names;
  std::string group;

  std::optional<v1::Arrangement> arrangement;
  bool quick_match = false;
  Time second_seat_at{};  // When the second seat was taken.

  v1::Player host;
  std::vector<Seat> seats;
  std::vector<v1::Player> spectators;
  std::map<std::string, v1::AlertDestination> alerts;  // By player.
  std::set<std::string> left_this_round;
  std::set<std::string> gone;  // Players who have left or are away. The game skips them.

  GameValue game;
  int match = 0;
  std::int64_t match_started_revision = 0;
  std::vector<v1::Player> starters;  // The people seated and not away when the match started.
  std::set<std::string> lineup;      // Everybody who was seated then.
  std::set<std::string> forfeited;
  std::map<std::string, int> turns_as_setter;
  bool assisted = false;  // Somebody has had a hint or a handicap in the match.
  std::map<int, double> team_points;
  int match_rounds = 0;
  int match_round = 0;
  int round = 0;
  std::optional<v1::Event::RoundStarted> round_started;  // Kept only if its marks are needed.
  std::size_t next_leader = 0;    // The seat whose turn to set or think comes next.
  std::vector<v1::Score> scores;  // Of all who have played in the match, even if they left.
  bool round_unreadable = false;  // Its secrets were sealed under a key that is lost.
  Time round_ended_at{};          // In play time.
  std::optional<Time> paused_at;
  Time paused_for{};  // The total of the pauses that have ended.
  Time paused_before_match{};
  std::optional<v1::RoundResult> round_result;
  std::optional<v1::MatchResult> match_result;

  const Seat* SeatOf(const std::string& player_id) const;
  bool IsSpectator(const std::string& player_id) const;
  bool IsMember(const std::string& player_id) const;
  const v1::Player* MemberCalled(const std::string& id_or_name) const;
  int ScoreOf(const std::string& player_id) const;

  // Null unless the player has a seat or is a spectator.
  const v1::Player* Member(const std::string& player_id) const;

  bool closed() const { return phase == v1::ROOM_PHASE_CLOSED; }
  bool in_round() const { return phase == v1::ROOM_PHASE_ROUND; }
  bool in_match() const { return in_round() || phase == v1::ROOM_PHASE_BETWEEN_ROUNDS; }

  // A rated quick match or a tournament's match. Its host is only whoever came first, and so must
  // gain nothing from being the host.
  bool between_strangers() const {
    return (quick_match || arrangement) && in_match() && starters.size() > 1 && game->Rated();
  }

  // Between strangers, a latecomer waits for the next match.
  bool PlaysInMatch(const Seat& seat) const {
    return !between_strangers() || lineup.contains(seat.player.id());
  }

  // How many of `starters` still have a seat, and have not forfeited.
  int CountContenders() const;

  // Between strangers, makes the player forfeit, unless they are the last who has not.
  void Forfeit(const std::string& player_id);

  bool waiting_quick_match() const { return quick_match && match == 0 && !closed(); }

  // Games run on play time, which is the room's clock minus the time spent paused.
  Time PlayTime(Time now) const { return paused_at.value_or(now) - paused_for; }

  RoundContext ContextAt(Time now) const {
    const bool contest = arrangement && !arrangement->training();
    return {contest ? v1::Player::default_instance() : host, gone, PlayTime(now),
            [this](const std::string& player_id) { return SeatOf(player_id) != nullptr; }};
  }

  // Cannot fail and uses no randomness, so a room is loaded by applying its records in order.
  void Apply(const Record& record);
};

// The player of this id or name among those given, or null.
const v1::Player* FindCalled(const PlayerList& players, const std::string& id_or_name);

}  // namespace parlour::room
