// Decides what answers an HTTP request.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "server/transport/http/connect.h"
#include "server/transport/http/settings.h"

namespace parlour::http {

inline constexpr const char* kPlayPath = "/play";

inline const char* Subprotocol(Encoding encoding) {
  return encoding == Encoding::kJson ? "parlour.v1.json" : "parlour.v1.proto";
}

// What all the HTTP connections of a server share.
struct Router {
  GameService& service;
  Settings settings;
  std::function<std::vector<std::string>()> urls;  // Where other devices can open the web client.

  // The calls in progress and the open WebSockets, and when that count last changed.
  std::atomic<int> busy = 0;
  std::atomic<std::chrono::steady_clock::time_point> busy_changed =
      std::chrono::steady_clock::now();

  // Whether any other device has asked for anything.
  std::atomic<bool> reached = false;

  void NoteBusy(int change);

  void Serve(const Request& request, const Respond& respond);

  // Checks a request to open a WebSocket, and gives the encoding of its subprotocol.
  Result<Encoding> CheckUpgrade(const Request& request) const;
};

}  // namespace parlour::http
