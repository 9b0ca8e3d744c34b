// Plays in one room: sends typed lines to the server, and passes its updates to a front end.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/session/event_loop.h"
#include "client/console/session/front_end.h"
#include "client/console/session/room_state.h"

namespace parlour::client {

enum class Ending : std::uint8_t {
  kLeft,
  kQuitKeepingSeat,
  kRoomClosed,
  kEndOfInput,
  kInterrupted,
  kTurnOver,
};

// One line is dealt with at a time, and the next is read only when the view shows what the last
// one did. Piped input therefore behaves as if each line were typed after the previous one took
// effect.
class Session {
 public:
  Session(const ApiClient& api, RoomState& state, FrontEnd& front_end, EventLoop& loop)
      : api_(api), state_(state), front_end_(front_end), loop_(loop) {}

  // Plays, beginning with these requests, until the player goes or the room closes.
  // Fails if the stream of updates cannot be resumed.
  ApiResult<Ending> Run(std::deque<Request> opening);

  // The same, but only for as long as the round waits for this player.
  ApiResult<Ending> RunOneTurn();

 private:
  void StartWatching();
  void Suspend();
  void OnUpdate(const v1::WatchRoomResponse& update);
  void ShowUpdate(const v1::WatchRoomResponse& update);
  void ShowRating(const v1::MatchResult& result);
  void ShowHeldUpdates();
  void OnLost(const Failure& failure);
  void OnDelayed(const Failure& failure);
  void OnLine(const std::optional<std::string>& line);
  void Send(Request request);
  void Save(const SaveMarks& marks);
  void OnReply(const Request& request, const ApiResult<Outcome>& reply);
  void AskAgain();
  void AskWhenCaughtUp();
  void CheckLastMove();
  void Finish(ApiResult<Ending> ending);

  const ApiClient& api_;
  RoomState& state_;
  FrontEnd& front_end_;
  EventLoop& loop_;

  ApiResult<Ending> ending_ = Ending::kLeft;
  std::optional<Revision> awaited_;  // The next line is read at this revision.
  bool lost_ = false;                // The stream has broken, and is not back yet.
  std::deque<Request> opening_;
  bool one_turn_ = false;

  // While a move is in flight, an update that ends the round is held back, because the fair-play
  // audit needs the move's answer first.
  bool moving_ = false;
  std::vector<v1::WatchRoomResponse> held_;
  std::optional<std::pair<v1::SubmitMoveRequest, Outcome>> last_move_;  // Until it is shown.

  // ApiClient's calls block, so they are made here and their results posted to the loop.
  std::jthread watcher_;
  std::jthread sender_;
};

}  // namespace parlour::client
