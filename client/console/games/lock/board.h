// Draws the tries at a lock, with their pegs.
#pragma once

#include "client/console/screen/drawing/block.h"
#include "parlour/v1/lock.pb.h"

namespace parlour::client::screen {

using Tries = google::protobuf::RepeatedPtrField<v1::LockGuess>;

// The latest tries that fit, numbered so that the last is `count`, and then an empty row for each
// attempt that is `left`. Names are given if the board is `shared`.
struct Board {
  const Tries& tries;
  int digits = 0;
  int count = 0;
  int left = 0;
  bool shared = false;
  bool each_digit = false;  // The lock gives a clue on each digit.
};

Block BoardRows(const Board& board, Space space);

}  // namespace parlour::client::screen
