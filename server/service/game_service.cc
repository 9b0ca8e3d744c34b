// The host's life, and the way from a caller to a room.
#include "server/service/game_service.h"

#include "common/base/text.h"
#include "server/room/commands.h"
#include "server/service/players/passwords.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

Refusal NoSuchRoom(std::string_view name) {
  const std::string code = CanonicalRoomName(name);
  return Refuse(reason::kRoomNotFound, "There is no room {}. Check the code with its host.",
                IsRoomCode(code) ? code : Excerpt(name));
}

Refusal Stopping() {
  return Refuse(reason::kServerStopping, "The server is stopping. Try again when it is back.");
}

}  // namespace

Subscription::Subscription(std::shared_ptr<LiveRoom> room, std::shared_ptr<PlayerSession> session,
                           const Watcher& watcher)
    : room_(std::move(room)), session_(std::move(session)), watcher_(watcher) {
  if (++session_->streams == 1) metrics::AddPlayers(1);
}

Subscription::~Subscription() {
  room_->Unfollow(watcher_, session_->player.id());
  if (--session_->streams == 0) metrics::AddPlayers(-1);
}

GameService::GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
                         std::string server_password, AlertPolicy alerts, ResultsStore* results)
    : context_{.journal = journal, .clock = clock, .random = random, .limits = limits},
      players_(journal, clock, random, context_.limits),
      throttle_(clock, context_.limits),
      loader_(context_),
      server_password_(std::move(server_password)),
      alerts_(std::move(alerts)),
      results_(results) {}

Result<> GameService::Start() {
  PARLOUR_TRY(loader_.LoadLiveRooms());
  Sweep();
  return Ok{};
}

void GameService::Stop() {
  stopping_ = true;
  for (const auto& room : context_.directory.All()) {
    room->EndStreams(Stopping());
  }
}

Result<> GameService::CheckRunning() const {
  if (stopping_) return Stopping();
  return Ok{};
}

Result<std::shared_ptr<PlayerSession>> GameService::Admit(const Caller& caller) {
  PARLOUR_TRY(CheckRunning());
  return players_.Admit(caller.token);
}

Result<GameService::Visit> GameService::Enter(const Caller& caller, std::string_view room) {
  auto session = Admit(caller);
  PARLOUR_TRY(session);
  auto found = FindRoom(caller, (*session)->player, room);
  PARLOUR_TRY(found);
  return Visit{*std::move(session), *std::move(found)};
}

Result<GameService::Visit> GameService::EnterToRead(const Caller& caller, std::string_view room) {
  auto visit = Enter(caller, room);
  PARLOUR_TRY(visit);
  PARLOUR_TRY(visit->room->Visit(visit->player()));
  return visit;
}

Result<> GameService::AdmitAnyone(const Caller& caller) {
  PARLOUR_TRY(CheckRunning());
  if (server_password_.empty()) return throttle_.AdmitCall(caller.address());
  PARLOUR_TRY(Admit(caller));
  return Ok{};
}

Result<> GameService::CheckServerPassword(const Caller& caller, std::string_view password) {
  if (server_password_.empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadServerPassword, "This server needs a password.");
  PARLOUR_TRY(throttle_.AdmitGuess(caller.address(), ""));
  if (SamePassword(password, server_password_)) return Ok{};
  throttle_.CountWrongGuess(caller.address(), "");
  return Refuse(reason::kBadServerPassword, "That is not this server's password.");
}

Result<> GameService::CheckRoomPassword(const Caller& caller, const Visit& visit,
                                        std::string_view password) {
  const auto hash = visit.room->Read([&](const room::State& state) -> Result<std::string> {
    if (state.revision == 0) return NoSuchRoom(state.id);
    return room::NeedsPassword(state, visit.player()) ? state.password_hash : "";
  });
  PARLOUR_TRY(hash);
  if (hash->empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadRoomPassword, "That room needs a password.");
  PARLOUR_TRY(throttle_.AdmitGuess(caller.address(), visit.player().id()));
  if (MatchesHash(*hash, password)) return Ok{};
  throttle_.CountWrongGuess(caller.address(), visit.player().id());
  return Refuse(reason::kBadRoomPassword, "That is not the room's password.");
}

Result<std::shared_ptr<LiveRoom>> GameService::FindRoom(const Caller& caller,
                                                        const v1::Player& player,
                                                        std::string_view name) {
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  const std::string canonical = CanonicalRoomName(name);
  auto [room, seated] = context_.directory.Find(canonical, player.id());
  // An id is too long to guess, and a player's own room is no guess.
  if (room && (seated || !IsRoomCode(canonical))) return room;
  PARLOUR_TRY(throttle_.AdmitGuess(caller.address(), player.id()));
  if (room) return room;
  if (!IsRoomCode(canonical)) {
    auto closed = loader_.FindClosed(canonical);
    if (!closed || *closed) return closed;
  }
  throttle_.CountWrongGuess(caller.address(), player.id());
  return NoSuchRoom(name);
}

void GameService::Sweep() {
  players_.ForgetQuiet();
  throttle_.ForgetQuiet();
  loader_.Tidy();
  context_.clock.At(context_.clock.Now() + std::chrono::seconds(30), [this] { Sweep(); });
}

}  // namespace parlour
