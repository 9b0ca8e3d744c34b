// Exponential backoff between retries, and a watchdog for a silent stream.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <stop_token>
#include <thread>

namespace parlour::client {

inline constexpr std::chrono::milliseconds kFirstBackoff{100};
inline constexpr std::chrono::milliseconds kLongestBackoff{2'000};

// Pauses that double, each shortened at random so that a server's clients do not return together.
class Backoff {
 public:
  explicit Backoff(std::chrono::seconds time_limit) : time_limit_(time_limit) {}

  // False if it was stopped, or if the time limit has run out since the first pause.
  bool Pause(const std::stop_token& stop);

  bool has_paused() const { return pause_ > kFirstBackoff; }
  void Reset() { pause_ = kFirstBackoff; }

 private:
  std::chrono::seconds time_limit_;
  std::chrono::milliseconds pause_ = kFirstBackoff;
  std::chrono::steady_clock::time_point deadline_;
};

// Calls `on_timeout` once, from a thread of its own, if Reset is not called for as long as `limit`.
class Watchdog {
 public:
  Watchdog(std::chrono::milliseconds limit, std::function<void()> on_timeout);

  void Reset() { reset_at_ = std::chrono::steady_clock::now(); }

 private:
  std::atomic<std::chrono::steady_clock::time_point> reset_at_ = std::chrono::steady_clock::now();
  std::jthread thread_;
};

}  // namespace parlour::client
