// A rate limiter that allows a burst, and then a steady rate.
#pragma once

#include <algorithm>
#include <chrono>

#include "server/games/game.h"

namespace parlour {

struct Rate {
  double burst;
  double per_second;
};

inline Rate PerSecond(int count) {
  return {static_cast<double>(count), static_cast<double>(count)};
}

// Not thread-safe. It starts full.
class TokenBucket {
 public:
  bool Has(Rate rate, Time now) const { return Spent(rate, now) + 1 <= rate.burst; }
  bool Full(Rate rate, Time now) const { return Spent(rate, now) == 0; }

  // A cost may be more than is left. The debt then delays the next Take.
  bool Take(Rate rate, Time now, std::size_t cost = 1) {
    if (!Has(rate, now)) return false;
    spent_ = Spent(rate, now) + static_cast<double>(cost);
    as_of_ = std::max(as_of_, now);
    return true;
  }

  // Gives back what Take took.
  void Refund() { spent_ = std::max(0.0, spent_ - 1); }

 private:
  double Spent(Rate rate, Time now) const {
    const std::chrono::duration<double> elapsed = std::max(now - as_of_, Time(0));
    return std::max(0.0, spent_ - (elapsed.count() * rate.per_second));
  }

  double spent_ = 0;
  Time as_of_{};
};

}  // namespace parlour
