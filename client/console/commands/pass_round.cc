#include "client/console/commands/pass_round.h"

#include <deque>
#include <thread>

#include "client/console/commands/play.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/questions.h"
#include "client/console/plain/room_lines.h"
#include "client/console/session/input/host_input.h"
#include "client/console/session/input/room_input.h"
#include "common/platform/terminal.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// It clears what has scrolled off the screen too.
void ClearTerminal() {
  if (platform::IsTerminal(platform::Stream::kOutput)) PrintText("\x1b[H\x1b[2J\x1b[3J");
}

// False if the answer is to quit.
bool WaitForEnter(Keyboard& keyboard, const std::string& prompt) {
  const auto line = AskText(keyboard, prompt + " (q quits): ");
  return line && Folded(*line) != "q" && Folded(*line) != "quit";
}

class Party {
 public:
  explicit Party(Keyboard& keyboard) : keyboard_(keyboard) {}
  Party(const Party&) = delete;
  Party& operator=(const Party&) = delete;

  ~Party() {
    streams_.clear();
    for (const SignedIn& player : players_) std::ignore = player.api.LeaveRoom(room_.id());
  }

  ApiResult<> Gather(Options options, const HostArguments& hosting, const Endpoint& server) {
    for (const std::string& name : hosting.players) {
      options.name = CleanLine(name);
      auto player = SignIn(options, server, keyboard_).Next();
      PARLOUR_TRY(player);
      if (Seated(player->api.player().id()) != nullptr)
        return Failure{.message = "Give each player a different name."};
      const ApiClient& api = players_.emplace_back(*std::move(player)).api;
      const auto room =
          players_.size() == 1 ? api.CreateRoom(RoomRequest(hosting)) : JoinOnThisDevice(api);
      PARLOUR_TRY(room);
      room_ = *room;
      // An open stream keeps a player from counting as away while the others have the computer.
      streams_.emplace_back(
          [&api, id = room_.id(), after = room_.revision()](const std::stop_token& stop) {
            std::ignore = api.Watch(id, after, [](const auto& /*update*/) {}, {}, stop);
          });
    }
    if (hosting.bots.value_or(0) != 0)
      PARLOUR_TRY(host().Send(BotsRequest(room_, hosting.bot_level, *hosting.bots), {}, {}));
    for (const std::string& handicap : hosting.handicaps) {
      const auto intent = ReadIntent("handicap " + handicap, room_);
      if (!intent) return Failure{.message = "--handicap: " + intent.error().message};
      PARLOUR_TRY(host().Send(std::get<Request>(*intent), {}, {}));
    }
    PARLOUR_TRY(host().Send(StartRequest(room_), {}, {}));
    shown_ = room_.revision();
    return Ok{};
  }

  ApiResult<Ending> PlayUntilQuit() {
    for (;;) {
      const auto view = host().GetRoom(room_.id());
      PARLOUR_TRY(view);
      room_ = *view;
      auto ending = room_.phase() == v1::ROOM_PHASE_ROUND ? NextTurn() : ShowResultAndGoOn();
      if (!ending || *ending != Ending::kTurnOver) return ending;
    }
  }

 private:
  static v1::CreateRoomRequest RoomRequest(const HostArguments& hosting) {
    v1::CreateRoomRequest request;
    request.set_private_(true);
    *request.mutable_config() = hosting.config;
    request.set_preset(hosting.preset);
    request.set_one_device(true);
    return request;
  }

  ApiResult<v1::Room> JoinOnThisDevice(const ApiClient& api) const {
    auto request = RequestIn<v1::JoinRoomRequest>(room_);
    request.set_shares_device(true);
    const auto joined = api.Call<v1::JoinRoomResponse>(request);
    PARLOUR_TRY(joined);
    return joined->room();
  }

  const ApiClient& host() const { return players_.front().api; }

  const ApiClient* Seated(const std::string& id) const {
    for (const SignedIn& player : players_) {
      if (player.api.player().id() == id) return &player.api;
    }
    return nullptr;
  }

  // A practice room waits for nobody, so its players simply follow each other.
  const ApiClient* NextPlayer() {
    if (UiOf(room_.config()).IsPractice(room_.config()))
      return &players_[practice_turns_++ % players_.size()].api;
    for (const v1::Seat& seat : room_.seats()) {
      if (const ApiClient* api = seat.awaited() ? Seated(seat.player().id()) : nullptr) return api;
    }
    return nullptr;
  }

  ApiResult<Ending> NextTurn() {
    const ApiClient* api = NextPlayer();
    if (api == nullptr) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));  // Only bots are thinking.
      return Ending::kTurnOver;
    }
    const std::string& name = api->player().name();
    ClearTerminal();
    PrintLines({"", fmt::format("Round {} of {}. Pass the computer to {}.", room_.match_round(),
                                room_.match_rounds(), name)});
    if (practice_turns_ > 0) PrintLine("When you have finished, type quit to pass it on.");
    if (!WaitForEnter(keyboard_, name + ", press Enter when nobody else is looking"))
      return Ending::kLeft;
    const auto own_view = api->GetRoom(room_.id());
    PARLOUR_TRY(own_view);
    RoomState state(api->player(), *own_view);
    auto ending = PlayTurn(*api, state, keyboard_);
    if (ending && *ending == Ending::kQuitKeepingSeat) return Ending::kTurnOver;
    if (!ending || *ending != Ending::kTurnOver || !state.in_round()) return ending;
    return WaitForEnter(keyboard_, "Your turn is over. Press Enter to hide it") ? Ending::kTurnOver
                                                                                : Ending::kLeft;
  }

  ApiResult<Ending> ShowResultAndGoOn() {
    if (room_.phase() == v1::ROOM_PHASE_CLOSED) return Ending::kRoomClosed;
    const auto events =
        host().ListEvents(room_.id(), std::exchange(shown_, room_.revision()), room_.revision());
    PARLOUR_TRY(events);
    ClearTerminal();
    const RoomState state(host().player(), room_);
    for (const v1::Event& event : *events) {
      if (event.has_round_ended() || event.has_match_ended()) PrintLines(EventLines(event, state));
    }
    const bool over = !state.in_match();
    if (!WaitForEnter(keyboard_, over ? "Press Enter to play again"
                                      : "Everyone may look. Press Enter for the next round"))
      return Ending::kLeft;
    const auto next = RequestIn<v1::EndRoundRequest>(room_);
    PARLOUR_TRY(host().Send(over ? StartRequest(room_) : next, {}, {}));
    return Ending::kTurnOver;
  }

  Keyboard& keyboard_;
  std::deque<SignedIn> players_;
  std::vector<std::jthread> streams_;
  v1::Room room_;
  std::size_t practice_turns_ = 0;
  Revision shown_ = 0;  // The results up to here have been shown.
};

}  // namespace

ApiResult<Ending> PassRound(const Options& options, const HostArguments& hosting,
                            const Endpoint& server, Keyboard& keyboard) {
  if (hosting.players.size() < 2 || hosting.players.size() > 6)
    return Failure{.message = fmt::format("One computer goes round two to six people, not {}.",
                                          hosting.players.size())};
  Party party(keyboard);
  PARLOUR_TRY(party.Gather(options, hosting, server));
  return party.PlayUntilQuit();
}

}  // namespace parlour::client
