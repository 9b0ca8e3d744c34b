// Decides which server a command talks to, when the player may have named none.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "client/console/api/nearby.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

// The server that the options name.
Endpoint ChosenServer(const Options& options);

// The server that the options name, or else one on this computer, or else one on the network.
ApiResult<Endpoint> LocateServer(const Options& options, Keyboard& keyboard);

// The same, but it starts one on this computer if none answers. With --lan it is always the one
// that `host --lan` uses.
ApiResult<Endpoint> LocateOrStartServer(const Options& options, Keyboard& keyboard);

// The same, with a note on standard error if this computer also has results on its --lan server.
ApiResult<Endpoint> ServerWithResults(const Options& options, Keyboard& keyboard);

// If there are several servers, asks the player which to use. Without a terminal it then fails,
// with advice to pass --server.
ApiResult<Endpoint> PickServer(std::span<const NearbyServer> servers, Keyboard& keyboard);

// Gives the servers that may have a room, one at a time: the one that the options name, or else the
// one where the room is remembered, those on this computer, and last one on the network.
class RoomSearch {
 public:
  RoomSearch(const Options& options, std::string code, Keyboard& keyboard)
      : options_(options), code_(std::move(code)), keyboard_(keyboard) {}

  // `last_refusal` is what the previous server said. It is reported if no other is found.
  ApiResult<Endpoint> Next(const Failure& last_refusal);
  bool done() const { return done_; }

 private:
  ApiResult<Endpoint> OnTheNetwork(const Failure& last_refusal);

  const Options& options_;
  std::string code_;
  Keyboard& keyboard_;
  std::optional<std::vector<NearbyServer>> here_;
  std::set<std::string> tried_;
  bool done_ = false;
};

}  // namespace parlour::client
