// Starting and stopping the service, authorizing callers, and finding rooms.
#include "server/service/game_service.h"

#include "common/text/text.h"
#include "server/room/audience.h"
#include "server/service/groups/apply_roster.h"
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
  if (stores_.groups != nullptr) PARLOUR_TRY(context_.rosters.Reload(*stores_.groups));
  PARLOUR_TRY(loader_.LoadLiveRooms());
  // The server may have stopped between a change to a group and its effect on the rooms.
  for (const auto& room : context_.directory.OfGroup(""))
    room->Act({}, {}, FollowingRoster(context_.rosters), [](const auto& /*outcome*/) {});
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
  part<TournamentService>().Stop(Stopping());
  for (const auto& room : context_.directory.All()) {
    room->EndStreams(Stopping());
  }
}

Result<> GameService::Authorize(Access access, Caller& caller) {
  if (stopping_) return Stopping();
  if (access == Access::kAnyone) return Ok{};
  if (access == Access::kAdmin) return part<AdminService>().CheckToken(caller);
  if (access == Access::kPublic && ServerPassword().empty()) {
    // A token that does not work is no reason to refuse what anybody may have.
    if (const auto session = Authenticate(caller)) caller.session = *session;
    if (!caller.session) return throttle_.AdmitCall(caller.address());
  }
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
                    .may_block = true,
                    .is_move = caller.is_move};
  if (copy.session) ++copy.session->usage->slow_calls;
  if (copy.is_move) ++copy.session->usage->slow_moves;
  context_.slow_work.Run(copy.session ? copy.player().id() : address,
                         [copy, call = std::move(call)](Result<> admitted) {
                           // The player may have been signed out while the call waited.
                           if (copy.session && copy.session->usage->revoked) admitted = SignedOut();
                           call(admitted ? Result<Caller>(copy) : admitted.error());
                           if (copy.is_move) --copy.session->usage->slow_moves;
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
    const v1::GroupRole role = shared_.VisibleTo(caller).RoleIn(state.origin.group);
    return room::NeedsPassword(state, caller.player(), role) ? state.origin.password_hash : "";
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

Result<v1::CheckRoomCodeResponse> GameService::CheckRoomCode(
    const Caller& caller, const v1::CheckRoomCodeRequest& request) {
  const std::string code = CanonicalRoomName(request.code());
  const RoomPtr room = IsRoomCode(code) ? context_.directory.Find(code, "").room : nullptr;
  PARLOUR_TRY(throttle_.GuessRoomWithoutPlayer(caller.address(), [&] { return room != nullptr; }));
  if (!room) return NoSuchRoom(request.code());
  return room->Read([](const room::State& state) {
    v1::CheckRoomCodeResponse response;
    response.set_for_group(!state.origin.group.empty());
    response.set_members_only(response.for_group() && !room::AdmitsGuests(state));
    response.set_password_protected(!state.origin.password_hash.empty());
    return response;
  });
}

Result<GameService::RoomPtr> GameService::FindRoom(const Caller& caller, std::string_view name) {
  auto room = FindAnyRoom(caller, name);
  if (!room || (*room)->group().empty()) return room;
  const v1::GroupRole role = shared_.VisibleTo(caller).RoleIn((*room)->group());
  PARLOUR_TRY((*room)->Read([&](const room::State& state) {
    return room::CheckMayCall(state, caller.player().id(), role);
  }));
  return room;
}

Result<GameService::RoomPtr> GameService::FindAnyRoom(const Caller& caller, std::string_view name) {
  const v1::Player& player = caller.player();
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  const std::string canonical = CanonicalRoomName(name);
  const Directory::Found found = context_.directory.Find(canonical, player.id());
  RoomPtr room = found.room;
  // Naming a room by its id, which is too long to guess, or naming one's own is never throttled.
  if (room && (found.seated || !IsRoomCode(canonical))) return room;
  if (room && !room->group().empty() && shared_.VisibleTo(caller).MaySeeInto(room->group()))
    return room;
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
  part<TournamentService>().EvictIdle();
  loader_.Prune();
  context_.clock.At(context_.clock.Now() + std::chrono::seconds(30), [this] { CleanUp(); });
}

}  // namespace parlour
