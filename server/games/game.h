// The interface between a room and a game: a pure state machine with no I/O, threads or real clock.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/crypto/random.h"
#include "common/result/result.h"
#include "parlour/store/v1/record.pb.h"
#include "parlour/v1/room_service.pb.h"
#include "server/games/names.h"

namespace parlour {

// A point in time or a duration.
using Time = std::chrono::milliseconds;
using Deadline = std::optional<Time>;

using Record = store::v1::Record;
using Records = std::vector<Record>;
using PlayerList = std::vector<v1::Player>;

// The default number of rounds when several players duel, or play against the house's secret.
inline constexpr int kRoundsWithoutRoles = 3;

// What a game may know of the room around it.
struct RoundContext {
  const v1::Player&
      host;  // Empty in a tournament and in a daily puzzle, where nobody has its powers.
  const std::set<std::string>& gone;  // Ids of those who left or are skipped.
  Time now;
  std::function<bool(const std::string& player_id)> seats;  // Whether the player has a seat.

  bool Awaits(const v1::Player& player) const { return !gone.contains(player.id()); }
};

// An alert for a player, which is sent only if they have turned alerts on.
struct Notification {
  std::string player_id;
  std::string text;
  std::string command;  // Says what to run in response. The room's code is appended to it.
};

// The outcome of a command. It has no records if there is nothing to change.
struct Decision {
  Records records;
  v1::SubmitMoveResponse answer;
  std::optional<Notification> notification;
};

// The part of a game's view that is the same for every viewer, serialised.
struct SharedView {
  std::string fields;
  std::vector<std::string> entries;  // Of a repeated field, if viewers see more than this in each.
};

// One match of one game. Only Apply changes it, so replaying the journal gives the same state.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> Clone() const = 0;

  virtual int DefaultRounds(int players) const = 0;

  // Whether its players may be expected to come back hours later.
  virtual bool LongRunning() const { return false; }

  // Whether its results count for ratings.
  virtual bool Rated() const { return true; }

  // Whether the leader of the round in play sets its secret, and so cannot score in it.
  virtual bool LeaderSets() const { return false; }

  // Whether players take turns, and each round starts from the next seat.
  virtual bool FirstTurnRotates() const { return false; }

  // Called only while a round is in play, with a move of this game from the host or a seat.
  virtual Result<Decision> Decide(const v1::Player& player, const v1::SubmitMoveRequest& move,
                                  const RoundContext& context, Random& random) const = 0;

  // For a move whose meaning depends on the phase, the revision at which this phase began. Else 0.
  virtual std::int64_t PhaseBeganAt(const v1::SubmitMoveRequest& /*move*/) const { return 0; }

  // The next step that needs no player: dealing, a time-out, the end of the round. The room
  // applies it and asks again until there is none.
  virtual Records Advance(const RoundContext& context, Random& random) const = 0;

  // When Advance will have something to do if nobody moves.
  virtual Deadline NextDeadline() const = 0;

  // Those who must move before the round in play can go on, unless they are gone or run out of
  // time.
  virtual PlayerList Awaited(const RoundContext& context) const = 0;

  // The record that ends the round as it stands.
  virtual Record EndRound() const = 0;

  virtual void StartRound(const v1::Event::RoundStarted& round, Time now) = 0;

  // Applies one of this game's own records. It cannot fail and uses no randomness.
  virtual void Apply(const Record& record, Time now) = 0;

  // Changes the names of these players wherever it keeps them.
  virtual void Rename(const Names& names) = 0;

  // Built once for each commit. `in_play` is false once the round is over.
  virtual SharedView ViewForAll(bool in_play) const = 0;

  // Appends what one viewer sees besides `shared.fields`, as serialised fields of the game's view,
  // and gives the deadline that applies to them. Once the round is over there is no task or
  // deadline.
  virtual Deadline ViewFor(const std::string& viewer, const SharedView& shared,
                           const RoundContext& context, bool in_play,
                           std::string& fields) const = 0;

 protected:
  Game() = default;
  Game(const Game&) = default;
  Game& operator=(const Game&) = default;
};

// A record of something that `player` did. An empty player means the house or a time-out.
Record RecordBy(const v1::Player& player);

Records Only(Record record);

// The record that ends a round which does not count.
Record VoidRound(v1::VoidReason reason);

inline bool IsBot(const v1::Player& player) {
  return player.bot_level() != v1::BOT_LEVEL_UNSPECIFIED;
}

// The draws for a round's puzzle or secret if the room has a seed. They depend on nothing else.
std::optional<Random> SeededRandom(const v1::RoomConfig& config,
                                   const v1::Event::RoundStarted& round);

// Refuses a hint in a room that has none.
Result<> CheckHintsAreOn(const v1::RoomConfig& config);

// The player's name, or "The house".
std::string NameOf(const v1::Player& player);

// The end of a wait that began at `from`, unless the room has switched its clocks off.
Deadline DeadlineIn(const v1::RoomConfig& config, Time from, int seconds);

inline bool Passed(Deadline deadline, Time now) { return deadline && *deadline <= now; }

inline Deadline Earliest(Deadline one, Deadline other) {
  return !one || (other && *other < *one) ? other : one;
}

}  // namespace parlour
