// The calls that create, join and leave rooms.
#include "common/crypto/digest.h"
#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/room/admission.h"
#include "server/room/audience.h"
#include "server/room/commands.h"
#include "server/room/config.h"
#include "server/room/manage.h"
#include "server/service/groups/group_service.h"
#include "server/service/players/passwords.h"
#include "server/service/rooms/new_room.h"
#include "server/service/rooms/replies.h"
#include "server/service/rooms/room_service.h"

namespace parlour {
namespace {

// Everything but the room's id, code and config.
v1::Event::RoomCreated Creation(const v1::CreateRoomRequest& request, int game) {
  const bool for_group = !request.group().empty();
  v1::Event::RoomCreated created;
  created.set_kind(for_group ? v1::ROOM_KIND_GROUP : v1::ROOM_KIND_OPEN);
  created.set_private_(request.private_());
  created.set_spectator(request.spectate());
  created.set_group(request.group());
  if (request.has_policy()) *created.mutable_policy() = request.policy();
  if (for_group && !request.policy().has_members_only())
    created.mutable_policy()->set_members_only(true);
  if (const v1::Preset* preset = options::FindPreset(game, request.preset());
      preset != nullptr && !request.one_device()) {
    if (preset->spectate() && !request.seated()) created.set_spectator(true);
    if (request.policy().chat() == v1::CHAT_MODE_UNSPECIFIED &&
        preset->chat() != v1::CHAT_MODE_UNSPECIFIED)
      created.mutable_policy()->set_chat(preset->chat());
  }
  created.DiscardUnknownFields();
  return created;
}

Result<> CheckSuitsStrangers(const v1::RoomConfig& config) {
  if (config.seats() < 2)
    return Refuse(reason::kBadConfig, "A quick match needs two seats or more.");
  if (!config.has_hidden() && !config.hints() && !config.wait_for_host()) return Ok{};
  return Refuse(reason::kBadConfig,
                "A quick match has no seed, own puzzles or hints, and does not wait for its host.");
}

}  // namespace

template <typename Request, typename Response, typename Seat>
void RoomService::WithNewRoomRequest(const Caller& caller, const Request& request,
                                     const Reply<Response>& reply, const Seat& seat) {
  const v1::Player& player = caller.player();
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(context_.rooms.creating);
  const auto cached = context_.rooms.idempotency.Find(player.id(), key->id);
  if (const auto room =
          cached ? context_.rooms.directory.Find(cached->room, player.id()).room : nullptr) {
    // The room answers a repeat from the cache. It runs this command only if the first request has
    // since been rolled back.
    const auto rolled_back = [](const room::State&, Time) { return StorageFailed(); };
    room->Act(player, *key, rolled_back, WithView(room, player, reply));
    return;
  }
  seat(*key);
}

template <typename Response>
void RoomService::OpenRoom(const Caller& caller, const RequestKey& key,
                           v1::Event::RoomCreated created, const room::Options& options,
                           std::string password_hash, bool program, Reply<Response> reply) {
  PARLOUR_OR_REFUSE(CheckRoomLimit(context_.rooms));
  created.set_id(ToHex(context_.rooms.random.Bytes(kRoomIdBytes)));
  *created.mutable_config() = options.resolved;
  if (!password_hash.empty()) created.set_private_(true);
  v1::Player player = context_.rooms.rosters.NamedFor(
      caller.player(), created.group(), created.group().empty() && !created.private_());
  player.set_program(program);
  const auto room = RegisterRoom(context_.rooms, created);
  auto creation = context_.players.AdmitEvents(
      *caller.session, room::Create(player, created, std::move(password_hash)));
  const int limit = context_.rooms.limits->rooms_per_player;
  if (creation && !context_.rooms.directory.TrySeat(created.id(), player.id(), limit))
    creation = TooManySeats(limit);
  if (!creation) context_.rooms.directory.Remove(created.id());
  PARLOUR_OR_REFUSE(creation);
  *creation->records.front().mutable_asked() = options.asked;
  context_.rooms.directory.SetWaitingQuickMatch(
      created.id(), room::RulesOf(created.kind()).start == room::Start::kWhenTwoSit);
  room->Open(player.id(), key, *std::move(creation), WithView(room, player, std::move(reply)));
}

room::Arrival RoomService::ArrivalAt(const room::State& state, const Caller& caller) const {
  const std::string& group = state.origin.group;
  room::Arrival arrival{
      .player = context_.rooms.rosters.NamedFor(caller.player(), group, state.is_public()),
      .role = context_.VisibleTo(caller).RoleIn(group),
      .most_spectators = context_.rooms.limits->spectators};
  if (const auto listing = context_.rooms.rosters.ListingOf(caller.player().id())) {
    const Visibility maker(context_.rooms.rosters, state.origin.maker);
    arrival.in_makers_group =
        arrival.role == v1::GROUP_ROLE_MEMBER || maker.MaySee(caller.player());
    // A teacher who makes a room without choosing her group still sees who is who.
    if (group.empty() && maker.Runs(listing->group)) arrival.real_name = listing->member.name;
  }
  return arrival;
}

void RoomService::AddToRoom(LiveRoom& room, const Caller& caller, const RequestKey& key,
                            const v1::JoinRoomRequest& request, LiveRoom::Answer answer) {
  const v1::Player& player = caller.player();
  const auto only_asked = std::make_shared<bool>(false);
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    room::Arrival arrival = ArrivalAt(state, caller);
    arrival.player.set_program(request.program());
    arrival.spectate = request.spectate();
    arrival.device = request.device();
    arrival.shares_device = request.shares_device();
    arrival.onlookers = room.CountOnlookersBesides(player);
    auto decision = context_.players.AdmitEvents(*caller.session,
                                                 room::Join(state, arrival, context_.rooms.random));
    *only_asked = decision && !decision->records.empty() &&
                  decision->records.front().event().has_asked_to_join();
    // The seat is counted now and not at the commit, so that parallel joins cannot pass the limit.
    const int limit = context_.rooms.limits->rooms_per_player;
    if (decision && !request.spectate() && !*only_asked &&
        !context_.rooms.directory.TrySeat(state.id, player.id(), limit)) {
      return TooManySeats(limit);
    }
    return decision;
  };
  room.Act(player, key, join, [only_asked, answer = std::move(answer)](const Outcome& outcome) {
    answer(outcome && *only_asked ? room::WaitingForHost() : outcome);
  });
}

void RoomService::CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                             Reply<v1::CreateRoomResponse> reply) {
  if (!request.password().empty()) PARLOUR_OR_REFUSE(CheckMayBlock(caller));
  PARLOUR_OR_REFUSE(room::CheckPolicy(request.policy(), request.group()));
  const bool for_group = !request.group().empty();
  if (for_group) PARLOUR_OR_REFUSE(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  const auto password_hash = HashPassword(request.password());
  PARLOUR_OR_REFUSE(password_hash);
  const auto options = room::NewOptions(request);
  PARLOUR_OR_REFUSE(options);
  WithNewRoomRequest(caller, request, reply, [&](const RequestKey& key) {
    OpenRoom(caller, key, Creation(request, options->resolved.game_case()), *options,
             *password_hash, request.program(), std::move(reply));
  });
}

void RoomService::QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                             Reply<v1::QuickMatchResponse> reply) {
  const v1::Player& player = caller.player();
  v1::CreateRoomRequest wanted;
  *wanted.mutable_config() = request.config();
  const auto options = room::NewOptions(wanted);
  PARLOUR_OR_REFUSE(options);
  PARLOUR_OR_REFUSE(CheckSuitsStrangers(options->resolved));
  WithNewRoomRequest(caller, request, reply, [&](const RequestKey& key) {
    const auto suits = [&](const room::State& state) {
      return room::SuitsQuickMatch(state, player, options->resolved);
    };
    for (const auto& room : context_.rooms.directory.WaitingQuickMatches()) {
      // The uncommitted state is read so that two players who ask at once get the same room.
      if (!room->ReadUncommitted(suits)) continue;
      v1::JoinRoomRequest joining;
      joining.set_program(request.program());
      AddToRoom(*room, caller, key, joining, WithView(room, player, std::move(reply)));
      return;
    }
    v1::Event::RoomCreated created;
    created.set_kind(v1::ROOM_KIND_QUICK_MATCH);
    created.set_quick_match(true);
    OpenRoom(caller, key, std::move(created), *options, "", request.program(), std::move(reply));
  });
}

Result<> RoomService::CheckRoomPassword(const Caller& caller, LiveRoom& room,
                                        std::string_view password) {
  const auto hash = room.Read([&](const room::State& state) -> Result<std::string> {
    if (state.revision == 0) return NoSuchRoom(state.id);
    const v1::GroupRole role = context_.VisibleTo(caller).RoleIn(state.origin.group);
    return room::NeedsPassword(state, caller.player(), role) ? state.origin.password_hash : "";
  });
  PARLOUR_TRY(hash);
  if (hash->empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadRoomPassword, "That room needs a password.");
  PARLOUR_TRY(CheckMayBlock(caller));
  const auto right = context_.throttle.GuessRoom(caller.address(), caller.player().id(),
                                                 [&] { return MatchesHash(*hash, password); });
  PARLOUR_TRY(right);
  if (*right) return Ok{};
  return Refuse(reason::kBadRoomPassword, "That is not the room's password.");
}

Result<v1::CheckRoomCodeResponse> RoomService::CheckRoomCode(
    const Caller& caller, const v1::CheckRoomCodeRequest& request) {
  const std::string code = CanonicalRoomName(request.code());
  const RoomPtr room = IsRoomCode(code) ? context_.rooms.directory.Find(code, "").room : nullptr;
  PARLOUR_TRY(
      context_.throttle.GuessRoomWithoutPlayer(caller.address(), [&] { return room != nullptr; }));
  if (!room) return NoSuchRoom(request.code());
  return room->Read([](const room::State& state) {
    v1::CheckRoomCodeResponse response;
    response.set_for_group(!state.origin.group.empty());
    response.set_members_only(response.for_group() && !room::AdmitsGuests(state));
    response.set_password_protected(!state.origin.password_hash.empty());
    return response;
  });
}

void RoomService::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                           Reply<v1::JoinRoomResponse> reply) {
  const auto live = finder_.Find(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, **live, request.password()));
  AddToRoom(**live, caller, {}, request, WithView(*live, caller.player(), std::move(reply)));
}

void RoomService::LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
                            Reply<v1::LeaveRoomResponse> reply) {
  const auto live = finder_.FindAny(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  (*live)->Act(
      caller.player(), {},
      [&](const room::State& state, Time /*now*/) { return room::Leave(state, caller.player()); },
      [reply = std::move(reply)](const Outcome& outcome) {
        const bool out = outcome || outcome.error().reason == reason::kRoomClosed;
        reply(out ? Result<v1::LeaveRoomResponse>(v1::LeaveRoomResponse()) : outcome.error());
      });
}

}  // namespace parlour
