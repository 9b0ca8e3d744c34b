// A player's stay in a room: typed lines go to the server, and its updates to a front end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <thread>

#include "client/console/event_loop.h"
#include "client/console/front_end.h"
#include "client/console/room_state.h"
#include "client/link/link.h"

namespace parlour::client {

enum class Ending : std::uint8_t { kLeft, kRoomClosed, kEndOfInput, kInterrupted };

// One line is dealt with at a time, and the next is read only when the view shows what the last
// one did. So lines that are piped in mean what they would if someone waited and typed them.
class Session {
 public:
  Session(const Link& link, RoomState& state, FrontEnd& front_end, EventLoop& loop)
      : link_(link), state_(state), front_end_(front_end), loop_(loop) {}

  // Plays, beginning with the request if there is one, until the player goes or the room closes.
  // Fails if the stream of updates cannot be resumed.
  Reply<Ending> Run(std::optional<Request> opening);

 private:
  void StartWatching();
  void OnUpdate(const v1::WatchRoomResponse& update);
  void OnLost(const Failure& failure);
  void OnDelayed(const Failure& failure);
  void OnLine(const std::optional<std::string>& line);
  void Send(Request request);
  void OnReply(const Request& request, const Reply<Revision>& reply);
  void AskAgain();
  void AskWhenCaughtUp();
  void Finish(Reply<Ending> ending);

  const Link& link_;
  RoomState& state_;
  FrontEnd& front_end_;
  EventLoop& loop_;

  Reply<Ending> ending_ = Ending::kLeft;
  std::optional<Revision> awaited_;  // The next line is read at this revision.
  bool lost_ = false;                // The stream has broken, and is not back yet.

  // The link's calls block, so they are made here and their results posted to the loop.
  std::jthread watcher_;
  std::jthread sender_;
};

}  // namespace parlour::client
