#include "client/console/api/retry.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "common/crypto/random.h"

namespace parlour::client {
namespace {

using std::chrono::steady_clock;

// False if it was stopped.
bool SleepUntil(steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace

bool Backoff::Pause(const std::stop_token& stop) {
  const auto now = steady_clock::now();
  if (!has_paused()) deadline_ = now + time_limit_;
  const auto pause = pause_ * Random::FromEntropy().Between(50, 100) / 100;
  pause_ = std::min(pause_ * 2, kLongestBackoff);
  return now < deadline_ && SleepUntil(now + pause, stop);
}

Watchdog::Watchdog(std::chrono::milliseconds limit, std::function<void()> on_timeout)
    : thread_([this, limit, on_timeout = std::move(on_timeout)](const std::stop_token& stop) {
        while (steady_clock::now() < reset_at_.load() + limit) {
          if (!SleepUntil(reset_at_.load() + limit, stop)) return;
        }
        on_timeout();
      }) {}

}  // namespace parlour::client
