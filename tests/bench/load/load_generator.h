// Rooms of players who move and watch on one thread, and who check everything that they are sent.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace parlour::load {

using Stopwatch = std::chrono::steady_clock;

struct Workload {
  int rooms = 0;
  int seats = 0;
  bool racing = false;  // All the seats of a room move at once, where otherwise they take turns.
  bool request_ids = false;
};

// Throws when a call is refused, or an event is lost, repeated, late or shown to the wrong seat.
class Crowd {
 public:
  // Returns with every match started and every stream open.
  Crowd(const std::string& address, const Workload& workload);
  ~Crowd();

  // From now on a move follows as soon as its maker has seen the one before.
  void Rush();

  // Makes the next move of the next room. Nothing follows it.
  void MoveOnce();

  void RunUntil(Stopwatch::time_point end);

  // Makes no more moves, and waits until every one has been answered and seen by every seat.
  void Finish();

  // For each move that every seat has seen since the last call, the milliseconds that took.
  std::vector<double> TakeLatencies();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour::load
