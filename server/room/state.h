// A room's people, match and scores.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/games/game.h"
#include "server/room/room_rules.h"

namespace parlour::room {

// Why the game does not wait for a player who is away. It ends when they are back.
enum class Skip : std::uint8_t { kNot, kAwayAtStart, kByChoice };

struct Seat {
  v1::Player player;
  v1::Presence presence = v1::PRESENCE_HERE;
  Skip skip = Skip::kNot;
  bool shares_device = false;  // With the room's maker.
  bool wants_rematch = false;
  bool declines_rematch = false;
  bool has_come = false;  // For a reserved seat, its player has been present at some time.
  int team = 0;
  int colour = 0;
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

// What a room was made as. It never changes.
struct Origin {
  v1::RoomKind kind = v1::ROOM_KIND_OPEN;
  std::string maker;
  std::string group;
  v1::Arrangement arrangement;
  bool is_private = false;
  std::string password_hash;
};

struct Removal {
  RoomName name;            // The one that they had.
  bool had_joined = false;  // Otherwise they were turned away, and only hosts have seen the name.
};

// Who has come and gone, and who may come in. The maps are by player id.
struct Door {
  bool closed_to_newcomers = false;
  std::set<std::string> admitted;  // All the people who have ever joined, and are not removed.
  PlayerList waiting;              // To be let in.
  PlayerList departed;             // The people who have left, in order.
  std::map<std::string, Removal> removed;
  std::map<std::string, std::string> devices;  // The hash of each person's.
  std::map<std::string, v1::GroupRole> roles;
};

// How the host keeps order.
struct Order {
  v1::RoomPolicy policy;
  std::set<std::string> muted;
  Names names;
};

// The current or latest match.
struct MatchState {
  int number = 0;
  std::int64_t started_revision = 0;
  int rounds = 0;
  int round = 0;                 // Which of those has begun, from 1.
  PlayerList starters;           // The people seated and present when it started.
  std::set<std::string> lineup;  // Everybody who was seated then.
  std::set<std::string> forfeited;
  std::map<std::string, int> turns_as_setter;
  std::size_t next_leader = 0;    // The seat whose turn to set or think comes next.
  bool assisted = false;          // Somebody has had a hint or a handicap.
  std::vector<v1::Score> scores;  // Of all who have played in it, even if they left.
  std::map<int, double> team_points;
  Time paused_before{};  // The total of the room's pauses when it started.
  std::optional<v1::MatchResult> result;
};

// The current or latest round.
struct RoundState {
  int number = 0;  // In the room.
  v1::Event::RoundStarted started;
  std::set<std::string> left;  // Those who have left during it.
  bool unreadable = false;     // Its secrets were sealed under a key that is lost.
  Time ended_at{};             // In play time.
  std::optional<v1::RoundResult> result;
};

struct Pause {
  std::optional<Time> at;  // When the present one began.
  Time total{};            // Of those that have ended.
  bool by_itself = false;  // No host made the present one.
};

// The revisions of the latest changes that make a command from an earlier view stale.
struct Changes {
  std::int64_t config = 0;
  std::int64_t match_start = 0;
  std::int64_t round_start = 0;
  std::int64_t round_end = 0;
  std::int64_t pause = 0;
};

struct State {
  std::string id;
  std::string code;
  std::int64_t revision = 0;
  Time clock{};            // The room's clock at the latest record.
  Time unix_time{};        // Of the latest record. It is only for labels.
  Time moved_unix_time{};  // Of the game's latest record, which dates homework.
  v1::RoomPhase phase = v1::ROOM_PHASE_LOBBY;
  Origin origin;
  v1::RoomConfig config;  // With its seed and puzzles. Show only what ShownConfig returns.
  v1::AskedOptions asked;
  std::string config_set_by;

  v1::Player host;
  std::string absent_host;  // Who hosts again once they are back.
  std::vector<Seat> seats;
  PlayerList spectators;
  std::set<std::string>
      gone;               // Players who have left or are skipped. The game does not wait for them.
  Time second_seat_at{};  // When a second player was last seen to be present.
  std::map<std::string, v1::AlertDestination> alerts;  // By player.
  Door door;
  Order order;

  std::map<std::string, int> wins;  // The room's series: the matches that each player has won.
  GameValue game;
  MatchState match;
  RoundState round;
  Pause pause;
  Changes changed_at;

  const RoomRules& rules() const { return RulesOf(origin.kind); }
  v1::GroupRole RoleOf(const std::string& player_id) const;
  bool MayHost(const std::string& player_id) const;
  // Whether the player made the room, or is an organiser of its group.
  bool InCharge(const std::string& player_id) const;
  // Whether people who were not invited may read the room, now or later.
  bool is_public() const {
    return origin.group.empty() && (!origin.is_private || rules().readable_once_closed);
  }
  bool listed() const { return origin.group.empty() && !origin.is_private; }

  const Seat* SeatOf(const std::string& player_id) const;
  bool IsSpectator(const std::string& player_id) const;
  bool IsMember(const std::string& player_id) const;
  const v1::Player* MemberCalled(const std::string& id_or_name) const;
  int ScoreOf(const std::string& player_id) const;

  // Null unless the player has a seat or is a spectator.
  const v1::Player* Member(const std::string& player_id) const;
  const v1::Player* MemberOrDeparted(const std::string& player_id) const;
  // `player` is as the room lists them.
  RoomName NameOf(const v1::Player& player) const;
  // Those whom the host can let back in, under the names that they had.
  PlayerList Removed() const;
  std::size_t SeatIndex(const v1::Player& seated) const {
    return static_cast<std::size_t>(SeatOf(seated.id()) - seats.data());
  }

  bool closed() const { return phase == v1::ROOM_PHASE_CLOSED; }
  bool in_round() const { return phase == v1::ROOM_PHASE_ROUND; }
  bool in_match() const { return in_round() || phase == v1::ROOM_PHASE_BETWEEN_ROUNDS; }

  // Whether a rated match is in play under the rules of a contest.
  bool in_contest() const {
    return rules().contest && in_match() && match.starters.size() > 1 && game->Rated();
  }
  // In a contest, a latecomer waits for the next match.
  bool PlaysInMatch(const Seat& seat) const {
    return !in_contest() || match.lineup.contains(seat.player.id());
  }
  // How many of `starters` still have a seat, and have not forfeited.
  int CountContenders() const;

  // In a contest, makes the player forfeit, unless they are the last who has not.
  void Forfeit(const std::string& player_id);

  bool awaits_second_seat() const {
    return rules().start == Start::kWhenTwoSit && match.number == 0 && !closed();
  }

  // Games run on play time, which is the room's clock minus the time spent paused.
  Time PlayTime(Time now) const { return pause.at.value_or(now) - pause.total; }

  RoundContext ContextAt(Time now) const {
    return {rules().hosting == Hosting::kServer ? v1::Player::default_instance() : host, gone,
            PlayTime(now),
            [this](const std::string& player_id) { return SeatOf(player_id) != nullptr; }};
  }

  // Cannot fail and uses no randomness, so a room is loaded by applying its records in order.
  void Apply(const Record& record);
};

// The player of this id or name among those given, or null.
const v1::Player* FindCalled(const PlayerList& players, const std::string& id_or_name);

}  // namespace parlour::room
