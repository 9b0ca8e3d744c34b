#include "client/console/commands/play.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "client/console/commands/game_flags.h"
#include "client/console/commands/invitation.h"
#include "client/console/plain/plain_front_end.h"
#include "client/console/plain/room_lines.h"
#include "client/console/screen/screen_front_end.h"
#include "client/console/session/event_loop.h"
#include "client/console/session/room_state.h"

namespace parlour::client {
namespace {

// A player may sit in only so many rooms, so a seat is kept only if they may want it again: in a
// match with others, at a terminal, or in a practice room where a partner may yet come.
bool IsWorthKeeping(const RoomState& state, const Keyboard& keyboard) {
  return state.seated() && state.in_match() &&
         (state.room().seats_size() > 1 || keyboard.is_terminal() || state.practising());
}

// Gives the fair-play audit the events of a round that began before this console joined. The view
// has only the latest clues. Events that cannot be read go unchecked.
void AuditEarlierEvents(const ApiClient& api, RoomState& state) {
  constexpr Revision kPage = 1'000;
  constexpr std::size_t kMostRecalled = 20'000;
  std::deque<v1::Event> round;
  for (Revision last = state.revision(); last > 0 && round.size() < kMostRecalled; last -= kPage) {
    const auto page = api.ListEvents(state.room().id(), std::max<Revision>(last - kPage, 0), last);
    if (!page || page->empty()) break;
    const auto start = std::find_if(page->rbegin(), page->rend(), [](const v1::Event& event) {
      return event.has_round_started();
    });
    const bool found = start != page->rend();
    round.insert(round.begin(), found ? start.base() - 1 : page->begin(), page->end());
    if (found) break;
  }
  for (const v1::Event& event : round) state.audit().NoteEvent(event);
}

// Says whether the player still has their place.
bool LeaveOrKeepSeat(const ApiClient& api, const RoomState& state, const ApiResult<Ending>& ending,
                     bool keep) {
  if (!ending) return ending.error().transient;
  if (*ending == Ending::kRoomClosed) return false;
  if (*ending != Ending::kLeft && keep) return true;
  const auto left = api.LeaveRoom(state.room().id());
  PrintLine(left ? "You left the room." : left.error().message);
  return !left && left.error().transient;
}

struct Arrival {
  Invitation invitation;
  bool returning = false;
  std::deque<Request> opening;
  std::string warning;
};

ApiResult<Ending> PlayLineByLine(const ApiClient& api, RoomState& state, Keyboard& keyboard,
                                 EventLoop& loop, const Arrival& arrival) {
  PlainFrontEnd front_end(state, keyboard, loop);
  if (!arrival.warning.empty()) PrintLine(arrival.warning);
  PrintLines(WelcomeLines(state, arrival.invitation.lines, arrival.returning));
  return Session(api, state, front_end, loop).Run(arrival.opening);
}

ApiResult<Ending> PlayOnFullScreen(const ApiClient& api, RoomState& state, Keyboard& keyboard,
                                   EventLoop& loop, const Arrival& arrival) {
  auto front_end = std::make_unique<screen::ScreenFrontEnd>(state, loop, arrival.invitation,
                                                            keyboard.TakePending());
  if (arrival.returning) front_end->ShowNotice("You are back in your seat.");
  if (!arrival.warning.empty()) front_end->ShowNotice(arrival.warning);
  auto ending = Session(api, state, *front_end, loop).Run(arrival.opening);
  const Lines closing_lines = front_end->closing_lines();
  front_end.reset();
  PrintLines(closing_lines);
  return ending;
}

}  // namespace

ApiResult<Ending> Play(SignedIn& player, const v1::Room& room, Keyboard& keyboard,
                       const Invitation& invitation, std::deque<Request> opening) {
  auto& [file, api] = player;
  RoomState state(api.player(), room);
  if (state.seated() && state.in_round() && state.audit().Round(room.round()) != nullptr)
    AuditEarlierEvents(api, state);

  Arrival arrival{.invitation = invitation,
                  .returning = state.seated() && file.saved().games.contains(room.code()),
                  .opening = std::move(opening)};
  const bool remembered = state.seated() && file.Remember(room.code());
  if (room.role() == v1::GROUP_ROLE_GUEST)
    arrival.warning = "You are a guest here, so your points do not count for the group's table.";
  if (file.in_use_elsewhere()) {
    arrival.warning =
        fmt::format("Another console is {} too. To be a second player, use another --name.",
                    api.player().name());
  }
  EventLoop loop;  // While it exists, a second Ctrl-C cannot interrupt leaving the room.
  const bool full_screen = !keyboard.plain() && screen::Terminal::IsUsable();
  auto ending = full_screen ? PlayOnFullScreen(api, state, keyboard, loop, arrival)
                            : PlayLineByLine(api, state, keyboard, loop, arrival);

  if (!LeaveOrKeepSeat(api, state, ending, remembered && IsWorthKeeping(state, keyboard))) {
    file.Forget(room.code());
  } else if (remembered) {
    PrintLines(ComeBackLines(room, file.saved()));
  }
  return ending;
}

ApiResult<Ending> PlayTurn(const ApiClient& api, RoomState& state, Keyboard& keyboard) {
  EventLoop loop;
  if (keyboard.plain() || !screen::Terminal::IsUsable()) {
    PlainFrontEnd front_end(state, keyboard, loop);
    front_end.ShowTopic(Topic::kBoard);
    return Session(api, state, front_end, loop).RunOneTurn();
  }
  auto front_end =
      std::make_unique<screen::ScreenFrontEnd>(state, loop, Invitation(), keyboard.TakePending());
  auto ending = Session(api, state, *front_end, loop).RunOneTurn();
  front_end.reset();
  if (state.in_round()) PrintLines(TopicLines(Topic::kBoard, state));
  return ending;
}

Exit ExitAfter(const ApiResult<Ending>& ending) {
  if (!ending) return PrintError(ending.error().message + FlagAdvice(ending.error()));
  return *ending == Ending::kInterrupted ? Exit::kInterrupted : Exit::kDone;
}

}  // namespace parlour::client
