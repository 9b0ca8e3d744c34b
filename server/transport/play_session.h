// One player's updates and moves in one room. gRPC's Play and the WebSocket both carry this.
#pragma once

#include <memory>
#include <string>

#include "server/service/game_service.h"

namespace parlour {

// Destroying it ends the session. Receive must be called from one thread at a time.
class PlaySession {
 public:
  // `first` must be an `open`. The stream is sent serialised PlayResponses.
  static Result<std::shared_ptr<PlaySession>> Open(GameService& service, const Caller& caller,
                                                   const v1::PlayRequest& first,
                                                   std::weak_ptr<Watcher> stream);

  // Takes each later message, and may change it.
  void Receive(v1::PlayRequest& request);

  // Call once to start, and again whenever a message has been written.
  void Ready();

 private:
  class Output;

  explicit PlaySession(GameService& service) : service_(service) {}

  GameService& service_;
  std::string address_;
  std::string room_;  // Its id.
  std::shared_ptr<Output> output_;
  std::shared_ptr<Subscription> subscription_;
};

}  // namespace parlour
