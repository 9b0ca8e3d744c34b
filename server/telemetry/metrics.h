// The server's Prometheus metrics. Until Start is called, recording one does nothing.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/result/result.h"

namespace parlour::metrics {

// Call before any thread starts.
void Start();
bool Started();

// Reads the clock only if metrics have started.
class Stopwatch {
 public:
  Stopwatch();
  double Seconds() const;

 private:
  std::chrono::steady_clock::time_point start_;
};

void AddPlayers(int change);
void SetRooms(std::size_t rooms);
void CountMove(const Stopwatch& since_arrival);
void CountCommit(const Stopwatch& since_begin);
void CountRefusal(std::string_view reason);
void CountWatcherCutOff();
void SetDamagedRooms(int rooms);
void CountBrokenInvariant();

// What is measured only when it is asked for.
struct Readings {
  int connections = 0;
  int connection_limit = 0;
  std::uintmax_t database_bytes = 0;
};

// Serves /metrics over HTTP, on threads of its own. Start must have been called.
class Exporter {
 public:
  // `read` is called at each scrape.
  static Result<std::unique_ptr<Exporter>, std::string> Open(const std::string& address,
                                                             std::function<Readings()> read);
  virtual ~Exporter() = default;
  virtual int port() const = 0;
};

}  // namespace parlour::metrics
