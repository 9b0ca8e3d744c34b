// A round of the lock game, and how each record changes it.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/games/lock/pegs.h"
#include "server/games/board.h"
#include "server/games/game.h"
#include "server/games/handicap.h"
#include "server/games/secret.h"

namespace parlour::lock {

struct Cracker {
  v1::Player player;
  v1::CrackerState state = v1::CRACKER_STATE_CRACKING;
  int attempts = 0;
  int limit = 0;  // The keypad freezes after this many attempts; 0 for never.
  Time frozen_at{};
  Time tried_after{};  // From the setting of the lock to their latest try.
  Digits ruled_out;    // By their hints.
  Digits keypad;
  Board<v1::Lock> board;
};

struct Lock {
  int number = 0;
  v1::Player setter;  // Empty for the house.
  Shape shape;
  Secret secret;
  std::vector<Cracker> crackers;
  Board<v1::Lock> shared_board;

  const Cracker* Find(const std::string& player_id) const;

  // Who may allow more attempts when a keypad freezes.
  const v1::Player& Owner(const RoundContext& context) const {
    return setter.id().empty() ? context.host : setter;
  }
};

inline Shape ShapeIn(const v1::LockConfig& resolved) {
  return {resolved.digits(), resolved.symbols(), resolved.distinct()};
}

struct State {
  v1::RoomConfig config;
  v1::Event::RoundStarted round;
  std::vector<Lock> locks;  // The lock numbered n is at n - 1.
  int unset_locks = 0;
  std::multiset<int> frozen_locks;  // The lock of each keypad that is frozen.
  Time phase_began{};               // When choosing began, and then when cracking did.

  // In turns: the cracker who has or last had the turn, and since when they have had it.
  std::optional<std::size_t> turn;
  std::optional<Time> turn_began;

  const v1::LockConfig& options() const { return config.lock(); }
  Shape shape() const { return ShapeIn(options()); }
  bool takes_turns() const { return options().mode() == v1::LOCK_MODE_TURNS; }
  bool choosing() const { return unset_locks > 0; }

  const Cracker* OnTurn() const;

  // The lock that this player cracks, or null.
  const Lock* CrackedBy(const std::string& player_id) const;

  // The attempts that the player has before their keypad first freezes; 0 for no limit.
  int LimitFor(const std::string& player_id) const;

  SharedWait PhaseWait() const;
  Deadline TurnDeadline() const;
  Deadline FrozenDeadline(const Cracker& cracker) const;

  void Apply(const Record& record, Time now);
  void Rename(const Names& names);
};

inline std::span<const int> SpanOf(const google::protobuf::RepeatedField<int>& digits) {
  return {digits.data(), static_cast<std::size_t>(digits.size())};
}

// The lock event inside a record, with the lock's number filled in.
v1::LockEvent& EventFor(int lock, Record& record);

Record SetRecord(int lock, const v1::Player& chooser, std::span<const int> digits, Random& random);
Record AllowedRecord(int lock, const v1::Player& owner, const Cracker& cracker, int attempts);

}  // namespace parlour::lock
