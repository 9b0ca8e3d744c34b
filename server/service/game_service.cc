// Starting and stopping the service, authorizing callers, and finding rooms.
#include "server/service/game_service.h"

#include "common/base/text.h"
#include "server/room/admission.h"
#include "server/service/players/passwords.h"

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

GameService::GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
                         std::string server_password, AlertPolicy alerts, Stores stores)
    : context_{.journal = journal, .clock = clock, .random = random, .limits = LiveLimits(limits)},
      throttle_(clock, limits),
      players_(journal, clock, random, context_.limits, throttle_),
      loader_(context_),
      server_password_(std::move(server_password)),
      alerts_(std::move(alerts)),
      stores_(std::move(stores)) {}

Result<> GameService::Start() {
  PARLOUR_TRY(loader_.LoadLiveRooms());
  PARLOUR_TRY(part<TournamentService>().Start());
  CleanUp();
  return Ok{};
}

void GameService::Reconfigure(const Limits& limits, std::string server_password) {
  context_.limits.Set(limits);
  throttle_.SetLimits(limits);
  const std::scoped_lock lock(password_mutex_);
  server_password_ = std::move(server_password);
}

std::string GameService::ServerPassword() {
  const std::scoped_lock lock(password_mutex_);
  return server_password_;
}

void GameService::Stop() {
  stopping_ = true;
  context_.slow_work.Stop(Stopping());
  for (const auto& room : context_.directory.All()) {
    room->EndStreams(Stopping());
  }
}

Result<> GameService::Authorize(Access access, Caller& caller) {
  if (stopping_) return Stopping();
  if (access == Access::kAnyone) return Ok{};
  if (access == Access::kAdmin) return part<AdminService>().CheckToken(caller);
  if (access == Access::kPublic && ServerPassword().empty())
    return throttle_.AdmitCall(caller.address());
  if (!caller.session) {
    auto session = Authenticate(caller);
    PARLOUR_TRY(session);
    caller.session = *std::move(session);
  }
  if (caller.session->usage->revoked) return SignedOut();
  return players_.AdmitCall(*caller.session);
}

void GameService::RunSlowCall(const Caller& caller, Reply<Caller> call) {
  const std::string address = caller.address();
  const Caller copy{.address = [address] { return std::string(address); },
                    .session = caller.session,
                    .may_block = true};
  if (copy.session) ++copy.session->usage->slow_calls;
  context_.slow_work.Run(copy.session ? copy.player().id() : address,
                         [copy, call = std::move(call)](Result<> admitted) {
                           // The player may have been signed out while the call waited.
                           if (copy.session && copy.session->usage->revoked) admitted = SignedOut();
                           call(admitted ? Result<Caller>(copy) : admitted.error());
                           if (copy.session) --copy.session->usage->slow_calls;
                         });
}

Result<> GameService::CheckServerPassword(const Caller& caller, std::string_view password) {
  const std::string wanted = ServerPassword();
  if (wanted.empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadServerPassword, "This server needs a password.");
  const auto right = throttle_.GuessServerPassword(caller.address(),
                                                   [&] { return SamePassword(password, wanted); });
  PARLOUR_TRY(right);
  if (*right) return Ok{};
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
  PARLOUR_TRY(CheckMayBlock(caller));
  const auto right = throttle_.GuessRoom(caller.address(), caller.player().id(),
                                         [&] { return MatchesHash(*hash, password); });
  PARLOUR_TRY(right);
  if (*right) return Ok{};
  return Refuse(reason::kBadRoomPassword, "That is not the room's password.");
}

Result<> GameService::CheckMembership(const Caller& caller, LiveRoom& room) {
  const std::string group = room.Read([&](const room::State& state) {
    return room::NeedsMembership(state, caller.player()) ? state.group : "";
  });
  if (group.empty()) return Ok{};
  PARLOUR_TRY(stores_.CheckUsable(caller));
  const auto belongs = stores_.groups->IsMember(group, caller.player().id());
  PARLOUR_TRY(belongs);
  if (*belongs) return Ok{};
  return Refuse(reason::kNotAMember,
                "That room is only for the members of its group. Sign in with your code.");
}

Result<GameService::RoomPtr> GameService::FindRoom(const Caller& caller, std::string_view name) {
  const v1::Player& player = caller.player();
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  const std::string canonical = CanonicalRoomName(name);
  const Directory::Found found = context_.directory.Find(canonical, player.id());
  RoomPtr room = found.room;
  // Naming a room by its id, which is too long to guess, or naming one's own is never throttled.
  if (room && (found.seated || !IsRoomCode(canonical))) return room;
  if (found.listed) {
    PARLOUR_TRY(throttle_.AdmitListedCode(player.id()));
    return room;
  }
  const auto right = throttle_.GuessRoom(caller.address(), player.id(), [&]() -> Result<bool> {
    if (IsRoomCode(canonical)) return room != nullptr;
    room = loader_.CachedClosed(canonical);
    if (room) return true;
    PARLOUR_TRY(CheckMayBlock(caller));
    auto closed = loader_.LoadClosed(canonical);
    PARLOUR_TRY(closed);
    room = *std::move(closed);
    return room != nullptr;
  });
  PARLOUR_TRY(right);
  if (room) return room;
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
  context_.slow_work.EvictIdle();
  loader_.Prune();
  context_.clock.At(context_.clock.Now() + std::chrono::seconds(30), [this] { CleanUp(); });
}

}  // namespace parlour
