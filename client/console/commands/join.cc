#include "client/console/commands/join.h"

#include <deque>
#include <thread>
#include <utility>

#include "client/console/api/local_server.h"
#include "client/console/commands/command_table.h"
#include "client/console/commands/game_flags.h"
#include "client/console/commands/invitation.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/password_prompt.h"
#include "client/console/commands/play.h"
#include "client/console/commands/sign_in.h"
#include "client/console/session/input/room_input.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

bool IsWrongCode(const ApiResult<Ending>& ending) {
  return !ending &&
         (ending.error().Is(reason::kRoomNotFound) || ending.error().Is(reason::kRoomClosed));
}

// Each of these two gives the ending if the player gives up, and nothing if they want to try again.
std::optional<Ending> AskForAnotherCode(JoinArguments& joining, Keyboard& keyboard) {
  const auto typed = AskText(keyboard, "Room code [give up]: ");
  if (!typed) return Ending::kEndOfInput;
  if (typed->empty() || Folded(*typed) == "q") return Ending::kLeft;
  joining.code = *typed;
  return std::nullopt;
}

std::optional<Ending> AskToRetryOrWatch(bool full, JoinArguments& joining, Keyboard& keyboard) {
  const bool can_watch = full && !joining.spectate;
  Lines choices = {full ? "Try again" : "Try again, once the host has opened the room", "Give up"};
  if (can_watch) choices.insert(choices.begin(), "Watch the game");
  const auto index = AskChoice(keyboard, "What now?", choices);
  if (!index) return Ending::kEndOfInput;
  if (*index + 1 == choices.size()) return Ending::kLeft;
  if (can_watch && *index == 0) joining.spectate = true;
  PrintLine("");
  return std::nullopt;
}

// Waits for as long as the host has not decided.
ApiResult<v1::Room> JoinWhenLetIn(const ApiClient& api, const JoinArguments& joining) {
  for (bool told = false;; told = true) {
    auto room = api.JoinRoom(joining.code, joining.spectate, joining.password);
    if (room || !room.error().Is(reason::kWaitingForHost)) return room;
    if (!told) PrintLine("Waiting for the host to let you in. Ctrl-C gives up.");
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
}

ApiResult<Ending> PlayOrWatch(SignedIn& player, const v1::Room& room, const Options& options,
                              const JoinArguments& joining, Keyboard& keyboard) {
  std::deque<Request> opening;
  if (joining.alerts) opening.push_back(AlertsRequest(room, *joining.alerts));
  Invitation invitation;
  // A spectator's screen may be the projector from which a class reads how to join.
  if (joining.spectate && room.phase() == v1::ROOM_PHASE_LOBBY) {
    const Endpoint& server = player.api.server();
    invitation = InvitationTo(room, server, AddressesForOthers(server.address),
                              options.names_server(), player.api.HasPassword());
  }
  auto ending = Play(player, room, keyboard, invitation, std::move(opening));
  if (ending) return ending;
  // The reason is dropped, so that a failure during play is not retried as a failure to join.
  return Failure{.message = ending.error().message};
}

}  // namespace

void AddJoinCommands(CommandTable& commands) {
  for (const bool spectate : {false, true}) {
    auto& joining = commands.NewArguments<JoinArguments>();
    joining.spectate = spectate;
    CLI::App& app = commands.Add(spectate ? CommandInfo{"watch", "Watch a room"}
                                          : CommandInfo{"join", "Take a seat in a room"},
                                 [&joining](Options& options, Keyboard& keyboard) {
                                   return ExitAfter(JoinRoom(options, joining, keyboard));
                                 });
    app.add_option("CODE", joining.code, "The room's four letters")->required();
    app.add_option("--room-password", joining.password, "The room's password (asked for if needed)")
        ->type_name("PASSWORD");
    if (!spectate) AddAlertFlags(app, joining.alerts);
  }
}

ApiResult<Ending> JoinRoom(Options& options, JoinArguments joining, Keyboard& keyboard) {
  joining.ask_again = joining.ask_again || keyboard.is_terminal();
  for (;;) {
    Failure wrong_code;
    for (RoomSearch search(options, joining.code, keyboard); !search.done();) {
      // 1. Find the server.
      const auto server = search.Next(wrong_code);
      auto ending = server ? JoinRoomAt(*server, options, joining, keyboard) : server.error();
      if (!IsWrongCode(ending)) return ending;
      wrong_code = ending.error();
    }
    if (!joining.ask_again) return wrong_code;
    if (!wrong_code.message.empty()) PrintLine(wrong_code.message);
    if (const auto gave_up = AskForAnotherCode(joining, keyboard)) return *gave_up;
  }
}

ApiResult<Ending> JoinRoomAt(const Endpoint& server, Options& options, JoinArguments joining,
                             Keyboard& keyboard) {
  SignIn sign_in(options, server, keyboard, joining.code);
  if (!sign_in.trusted()) joining.password.clear();
  for (;;) {
    // 2. Sign in.
    auto player = sign_in.Next();

    // 3. Join.
    const auto join = [&] { return JoinWhenLetIn(player->api, joining); };
    const auto room =
        player ? WithPassword(kRoomPassword, joining.password, keyboard, join) : player.error();

    // 4. Play.
    if (room) return PlayOrWatch(*player, *room, options, joining, keyboard);

    const Failure refusal = player ? sign_in.WithPasswordAdvice(room.error()) : room.error();
    if (sign_in.HasAnotherName(refusal)) continue;
    if (refusal.Is(reason::kNotAMember))
      return Failure{.message = refusal.message + " Give it with --login-code."};
    const bool full = refusal.Is(reason::kRoomFull);
    const bool no_entry = full || refusal.Is(reason::kClosedToNewcomers);
    if (!joining.ask_again || (!no_entry && !RefusesName(refusal))) return refusal;
    PrintLine(refusal.message);
    if (no_entry) {
      if (const auto gave_up = AskToRetryOrWatch(full, joining, keyboard)) return *gave_up;
    } else if (!AskName(options, keyboard)) {
      return Ending::kEndOfInput;
    }
    sign_in.Restart();
  }
}

}  // namespace parlour::client
