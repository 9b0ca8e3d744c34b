// Simulates rooms of players on one thread. They make moves, and check every event they receive.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tests/bench/load/transport.h"

namespace parlour::load {

struct Workload {
  int rooms = 0;
  int seats = 0;
  int spectators = 0;
  bool racing = false;  // All the seats of a room move at once, instead of taking turns.
  bool request_ids = false;
  bool views = false;
  TransportKind transport = TransportKind::kUnary;
  int connections = 0;  // That the gRPC players share. With 0, each has their own.
};

std::unique_ptr<Transport> MakeTransport(Receiver& receiver, const std::string& address,
                                         const Workload& workload);

// Throws when a call is refused, or an event is lost, repeated, late or shown to the wrong seat.
class LoadGenerator {
 public:
  // Returns with every match started and every stream open.
  LoadGenerator(const std::string& address, const Workload& workload);
  ~LoadGenerator();

  // From now on, a player seeing their own move triggers the next move.
  void StartClosedLoop();

  // Runs for this long, and adds `rate` evenly spaced moves a second, taking the rooms in rotation.
  void Play(int rate, std::chrono::seconds span);

  void RunUntil(Stopwatch::time_point end);

  // Makes no more moves, and waits until every one has been answered and seen by every seat.
  void Finish();

  // For each move since the previous call, the milliseconds until every seat had seen it.
  std::vector<double> TakeLatencies();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour::load
