// What the calls of an ApiClient share: request ids, and trying again after a transient failure.
#pragma once

#include <chrono>
#include <cstddef>
#include <stop_token>
#include <string>

#include "client/console/api/api_client.h"
#include "client/console/api/channel.h"
#include "client/console/api/retry.h"
#include "common/crypto/digest.h"
#include "common/crypto/random.h"

namespace parlour::client {

// How long to keep retrying.
inline constexpr std::chrono::seconds kRetryTimeInRoom = std::chrono::minutes(10);
inline constexpr std::chrono::seconds kRetryTimeOutsideRoom{10};

inline std::string NewRequestId() {
  constexpr std::size_t kBytes = 16;
  return ToHex(Random::FromEntropy().Bytes(kBytes));
}

template <typename Attempt>
auto Retry(Channel& channel, std::chrono::seconds time_limit, const Attempt& attempt,
           const RetryHandler& on_retry = {}, const std::stop_token& stop = {}) {
  for (Backoff backoff(time_limit);; channel.AwaitConnection(stop)) {
    auto reply = attempt();
    if (reply || !reply.error().transient || stop.stop_requested()) return reply;
    if (on_retry && !backoff.has_paused()) on_retry(reply.error());
    if (!backoff.Pause(stop)) return reply;
  }
}

}  // namespace parlour::client
