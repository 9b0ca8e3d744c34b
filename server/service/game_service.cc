// Starting and stopping the service, authorizing callers, and finding rooms.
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
  room_->Unsubscribe(watcher_, session_->player.id());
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
  CleanUp();
  return Ok{};
}

void GameService::Stop() {
  stopping_ = true;
  for (const auto& room : context_.directory.All()) {
    room->EndStreams(Stopping());
  }
}

Result<> GameService::Authorize(Access access, Caller& caller) {
  if (stopping_) return Stopping();
  if (access == Access::kAnyone) return Ok{};
  if (access == Access::kPublic && server_password_.empty())
    return throttle_.AdmitCall(caller.address());
  auto session = players_.Authenticate(caller.token);
  PARLOUR_TRY(session);
  caller.session = *std::move(session);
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

Result<> GameService::CheckRoomPassword(const Caller& caller, LiveRoom& room,
                                        std::string_view password) {
  const auto hash = room.Read([&](const room::State& state) -> Result<std::string> {
    if (state.revision == 0) return NoSuchRoom(state.id);
    return room::NeedsPassword(state, caller.player()) ? state.password_hash : "";
  });
  PARLOUR_TRY(hash);
  if (hash->empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadRoomPassword, "That room needs a password.");
  PARLOUR_TRY(throttle_.AdmitGuess(caller.address(), caller.player().id()));
  if (MatchesHash(*hash, password)) return Ok{};
  throttle_.CountWrongGuess(caller.address(), caller.player().id());
  return Refuse(reason::kBadRoomPassword, "That is not the room's password.");
}

Result<GameService::RoomPtr> GameService::FindRoom(const Caller& caller, std::string_view name) {
  const v1::Player& player = caller.player();
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  const std::string canonical = CanonicalRoomName(name);
  auto [room, seated] = context_.directory.Find(canonical, player.id());
  // Naming a room by its id, which is too long to guess, or naming one's own is never throttled.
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

Result<GameService::RoomPtr> GameService::FindReadableRoom(const Caller& caller,
                                                           std::string_view name) {
  auto room = FindRoom(caller, name);
  PARLOUR_TRY(room);
  PARLOUR_TRY((*room)->NoteRead(caller.player()));
  return room;
}

void GameService::CleanUp() {
  players_.EvictIdle();
  throttle_.EvictIdle();
  loader_.Prune();
  context_.clock.At(context_.clock.Now() + std::chrono::seconds(30), [this] { CleanUp(); });
}

}  // namespace parlour
