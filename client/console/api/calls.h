// What the calls of a Link share: request ids, and trying again after a passing failure.
#pragma once

#include <chrono>
#include <cstddef>
#include <stop_token>
#include <string>

#include "client/link/channel.h"
#include "client/link/link.h"
#include "client/link/patience.h"
#include "common/base/digest.h"
#include "common/base/random.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::client {

using Rooms = v1::RoomService::Stub;

// For how long failures are borne.
inline constexpr std::chrono::seconds kPatienceInRoom = std::chrono::minutes(10);
inline constexpr std::chrono::seconds kPatienceAtDoor{10};

inline std::string NewRequestId() {
  constexpr std::size_t kBytes = 16;
  return ToHex(Random::FromEntropy().Bytes(kBytes));
}

template <typename Attempt>
auto Persist(Channel& channel, std::chrono::seconds patience, const Attempt& attempt,
             const TroubleHandler& on_trouble = {}, const std::stop_token& stop = {}) {
  for (Backoff backoff(patience);; channel.AwaitConnection(stop)) {
    auto reply = attempt();
    if (reply || !reply.error().passing || stop.stop_requested()) return reply;
    if (on_trouble && !backoff.has_paused()) on_trouble(reply.error());
    if (!backoff.Pause(stop)) return reply;
  }
}

// For the calls on the way into a room, all of which are safe to repeat.
template <typename Method, typename Question>
auto Ask(Channel& channel, Method method, const Question& question) {
  return Persist(channel, kPatienceAtDoor, [&]() -> decltype(channel.Call(method, question)) {
    auto reply = channel.Call(method, question);
    if (reply || !reply.error().Is(reason::kServerFull)) return reply;
    Failure full = reply.error();
    full.passing = false;  // A newcomer is told at once. One who is in a room keeps trying.
    return full;
  });
}

}  // namespace parlour::client
