// The ways in which the load generator's players follow their rooms and make moves.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "parlour/v1/room_service.pb.h"

namespace parlour::load {

using Stopwatch = std::chrono::steady_clock;

class PlayerClient;

enum class TransportKind : std::uint8_t { kUnary, kPlay, kHttp2, kWebSocket };

// Takes what the server sends. Streams are numbered from 0, in the order in which they were opened.
class Receiver {
 public:
  virtual ~Receiver() = default;
  // Takes a serialised WatchRoomResponse.
  virtual void OnUpdate(std::size_t stream, std::string_view update) = 0;
  virtual void OnAnswer(const v1::SubmitMoveResponse& answer) = 0;

  // Takes a serialised PlayResponse. Throws if the session failed or a move was refused.
  void OnPlayResponse(std::size_t stream, std::string_view response);
};

// It calls its receiver only from inside Poll, and throws if a stream ends.
class Transport {
 public:
  virtual ~Transport() = default;
  virtual void Open(const PlayerClient& player, const v1::WatchRoomRequest& watch) = 0;
  virtual void Send(std::size_t stream, const v1::SubmitMoveRequest& move) = 0;

  // Handles something that has arrived, or waits until `end`.
  virtual void Poll(Stopwatch::time_point end) = 0;
};

// WatchRoom with SubmitMove, or Play.
std::unique_ptr<Transport> GrpcTransport(Receiver& receiver, bool play);
std::unique_ptr<Transport> Http2Transport(Receiver& receiver, const std::string& address);
std::unique_ptr<Transport> WebSocketTransport(Receiver& receiver, const std::string& address);

}  // namespace parlour::load
