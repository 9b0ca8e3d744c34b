#include "client/commands/play.h"

#include <pwd.h>
#include <unistd.h>

#include <utility>

#include "client/console/event_loop.h"
#include "client/console/plain/plain_front_end.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/room_lines.h"
#include "client/console/room_state.h"
#include "common/base/text.h"

namespace parlour::client {

std::string LoginName() {
  constexpr std::size_t kLongest = 20;  // Leaves room for a number, should the name be taken.
  const passwd* account = getpwuid(getuid());
  const std::string name = account == nullptr ? "" : CleanLine(account->pw_name);
  return name.empty() || CountCharacters(name) > kLongest ? "Player" : name;
}

Reply<Ending> Play(const Link& link, const v1::Room& room, Keyboard& keyboard,
                   std::span<const Address> invite, std::optional<Request> opening) {
  RoomState state(link.player(), room);
  EventLoop loop;
  PlainFrontEnd front_end(state, keyboard, loop);
  Session session(link, state, front_end, loop);
  PrintLines(WelcomeLines(state, invite));
  return session.Run(std::move(opening));
}

Exit ExitAfter(const Reply<Ending>& ending) {
  if (!ending) return Complain(ending.error().message);
  return *ending == Ending::kInterrupted ? Exit::kInterrupted : Exit::kDone;
}

}  // namespace parlour::client
