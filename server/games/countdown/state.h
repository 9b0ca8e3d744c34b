// A match of Countdown, and how each record changes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/countdown/deck.h"
#include "common/games/countdown/puzzle.h"
#include "server/games/game.h"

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
  bool passed = false;
};

struct State {
  v1::RoomConfig config;
  Deck deck;
  Phase phase = Phase::kOpening;
  Time phase_began{};
  v1::Player picker;
  Puzzle puzzle;
  std::vector<Contestant> contestants;

  const v1::CountdownConfig& options() const { return config.countdown(); }
  Rules rules() const { return RulesFromApi(options().rules()); }
  bool declares() const { return options().format() == v1::COUNTDOWN_FORMAT_DECLARE; }

  const Contestant* Find(const std::string& player_id) const;
  v1::CountdownTask TaskOf(const Contestant& contestant) const;
  Deadline PhaseDeadline() const;

  void StartRound(const v1::Event::RoundStarted& round, Time now);
  void Apply(const Record& record, Time now);
};

v1::CountdownEvent& EventIn(Record& record);

// Deals under the room's rules. `large` matters only under the `tv` rules.
Record DealtRecord(const State& state, const v1::Player& picker, int large, Random& random);

}  // namespace parlour::countdown
