#include "client/console/session/room_state.h"

#include <algorithm>
#include <utility>

#include "client/console/games/catalogue.h"

namespace parlour::client {

RoomState::RoomState(v1::Player me, v1::Room room)
    : me_(std::move(me)), room_(std::move(room)), revision_(room_.revision()), audit_(room_) {}

std::vector<v1::Event> RoomState::Apply(const v1::WatchRoomResponse& update) {
  std::vector<v1::Event> fresh;
  for (const v1::Event& event : update.events()) {
    if (event.revision() > revision_) fresh.push_back(event);
  }
  audit_.ForgetOldRounds();
  for (const v1::Event& event : fresh) audit_.NoteEvent(event);
  revision_ = std::max(revision_, update.revision());
  if (update.has_room() && update.room().revision() >= room_.revision()) {
    room_ = update.room();
    audit_.NoteView(room_);
    viewed_at_ = std::chrono::steady_clock::now();
  }
  return fresh;
}

bool RoomState::seated() const {
  return std::ranges::any_of(room_.seats(),
                             [this](const v1::Seat& seat) { return IsMe(seat.player()); });
}

bool RoomState::awaited() const {
  return std::ranges::any_of(room_.seats(), [this](const v1::Seat& seat) {
    return seat.awaited() && IsMe(seat.player());
  });
}

bool RoomState::practising() const {
  return in_round() && UiOf(room_.config()).IsPractice(room_.config());
}

std::optional<std::chrono::milliseconds> RoomState::TimeLeft() const {
  using std::chrono::milliseconds;
  if (!room_.has_time_left_ms()) return std::nullopt;
  if (room_.paused()) return milliseconds(room_.time_left_ms());
  const auto passed = duration_cast<milliseconds>(std::chrono::steady_clock::now() - viewed_at_);
  return std::max(milliseconds(room_.time_left_ms()) - passed, milliseconds(0));
}

}  // namespace parlour::client
