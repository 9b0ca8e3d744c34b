// The thinker and the guessers, shared by both modes of the number game.
#pragma once

#include <string>
#include <vector>

#include "server/games/board.h"
#include "server/games/game.h"
#include "server/games/handicap.h"

namespace parlour::number {

struct Guesser {
  v1::Player player;
  int guesses = 0;
  bool done = false;
  bool found = false;
  Time guessed_after{};  // From the start of the guessing to their latest guess.
  Board<v1::NumberView> board;
  int low = 1;  // The range that the guesser's hints leave.
  int high = 0;
  int passed_at = -1;  // With lists: how many lists had been shown when they last passed.
};

struct Roles {
  v1::Player thinker;  // Empty for the house.
  std::vector<Guesser> guessers;
  bool given = false;

  const Guesser* Find(const std::string& player_id) const;
  Guesser& At(const v1::Player& player);

  // The player's Guesser, or a refusal if they may not guess.
  Result<const Guesser*> Active(const v1::Player& player) const;

  void ApplyBegan(const v1::Event& event);

  v1::NumberGuess ApplyGuessed(const Record& record, Time since_start);
  void Rename(const Names& names);

  // The guessers who are not done.
  PlayerList Busy() const;

  // Appends a guesser's own board, or for the thinker everybody's latest guesses.
  void AppendBoards(const std::string& viewer, std::string& fields) const;

  void Show(v1::NumberView& view) const;
  void Reveal(v1::NumberReveal& reveal) const;
};

v1::NumberEvent& EventIn(Record& record);

// Makes `thinker` the thinker and every other player of the round a guesser.
Record BeganRecord(const v1::Event::RoundStarted& round, const v1::Player& thinker, int max);

// Only the guesser sees the guess.
Decision GuessDecision(const Guesser& guesser, v1::NumberGuess guess);
Decision PassDecision(const Guesser& guesser);

Records PassForTheLate(const SharedWait& wait, Time now);

// The refusal does not quote the number, which may be a secret.
Result<> CheckInRange(int number, int max);

}  // namespace parlour::number
