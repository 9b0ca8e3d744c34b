// A match of Countdown, and how each record changes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/countdown/deck.h"
#include "common/games/countdown/puzzle.h"
#include "server/games/game.h"
#include "server/games/handicap.h"

namespace parlour::countdown {

enum class Phase : std::uint8_t {
  kOpening,
  kPicking,    // One player asks for large numbers.
  kDeclaring,  // Only in the declare format.
  kAnswering,
};

struct Contestant {
  v1::Player player;
  std::optional<int> declared;
  std::optional<v1::CountdownAnswer> answer;  // The closest so far.
  Time answered_after{};                      // From the deal to that answer.
  std::vector<std::string> working;           // The lines that the next may follow.
  std::optional<std::string> hint;
  bool passed = false;
};

struct Deal {
  Puzzle puzzle;
  int level = 0;
  bool repeat = false;
};

struct State {
  v1::RoomConfig config;
  Deck deck;
  Phase phase = Phase::kOpening;
  Time phase_began{};
  std::int64_t phase_revision = 0;
  Time dealt_at{};
  v1::Event::RoundStarted round;
  Deal deal;
  std::vector<Deal> other_levels;  // For the seats that have a level of their own.
  std::vector<Contestant> contestants;

  const v1::CountdownConfig& options() const { return config.countdown(); }
  Rules rules() const { return RulesFromApi(options().rules()); }
  bool declares() const { return options().format() == v1::COUNTDOWN_FORMAT_DECLARE; }

  bool races() const { return options().format() == v1::COUNTDOWN_FORMAT_RACE; }
  const v1::Player& picker() const { return round.leader(); }

  const Contestant* Find(const std::string& player_id) const;
  const Deal& DealOf(const std::string& player_id) const;
  const Puzzle& PuzzleOf(const Contestant& contestant) const {
    return DealOf(contestant.player.id()).puzzle;
  }
  v1::CountdownTask TaskOf(const Contestant& contestant) const;
  PlayerList Busy() const;  // Those who have a task.
  SharedWait PhaseWait() const;

  void Rename(const Names& names);
  void StartRound(const v1::Event::RoundStarted& started, Time now);
  void Apply(const Record& record, Time now);
};

v1::CountdownEvent& EventIn(Record& record);

}  // namespace parlour::countdown
