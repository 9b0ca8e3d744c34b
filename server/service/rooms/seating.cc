// The calls that create players and rooms, and that join and leave rooms.
#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/room/admission.h"
#include "server/room/commands.h"
#include "server/room/config.h"
#include "server/room/manage.h"
#include "server/service/game_service.h"
#include "server/service/players/passwords.h"
#include "server/service/rooms/new_room.h"
#include "server/service/rooms/replies.h"

namespace parlour {

template <typename Request, typename Response, typename Seat>
void GameService::WithNewRoomRequest(const Caller& caller, const Request& request,
                                     const Reply<Response>& reply, const Seat& seat) {
  const v1::Player& player = caller.player();
  const auto key = KeyFor(request.request_id(), request);
  PARLOUR_OR_REFUSE(key);

  const std::scoped_lock lock(context_.creating);
  const auto cached = context_.idempotency.Find(player.id(), key->id);
  if (const auto room =
          cached ? context_.directory.Find(cached->room, player.id()).room : nullptr) {
    // The room answers a repeat from the cache. It runs this command only if the first request has
    // since been rolled back.
    const auto rolled_back = [](const room::State&, Time) { return StorageFailed(); };
    room->Act(player, *key, rolled_back, WithView(room, player, reply));
    return;
  }
  auto config = room::ResolveConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  v1::Event::RoomCreated created;
  *created.mutable_config() = *std::move(config);
  seat(*key, std::move(created));
}

template <typename Response>
void GameService::OpenRoom(const Caller& caller, const RequestKey& key,
                           v1::Event::RoomCreated created, std::string password_hash,
                           Reply<Response> reply) {
  PARLOUR_OR_REFUSE(CheckRoomLimit(context_));
  created.set_id(ToHex(context_.random.Bytes(kRoomIdBytes)));
  if (!password_hash.empty()) created.set_private_(true);
  const v1::Player player = context_.rosters.NamedFor(
      caller.player(), created.group(), created.group().empty() && !created.private_());
  const auto room = RegisterRoom(context_, created);
  auto creation = players_.AdmitEvents(*caller.session,
                                       room::Create(player, created, std::move(password_hash)));
  const int limit = context_.limits->rooms_per_player;
  if (creation && !context_.directory.TrySeat(created.id(), player.id(), limit))
    creation = TooManySeats(limit);
  if (!creation) context_.directory.Remove(created.id());
  PARLOUR_OR_REFUSE(creation);
  context_.directory.SetWaitingQuickMatch(
      created.id(), room::RulesOf(created.kind()).start == room::Start::kWhenTwoSit);
  room->Open(player.id(), key, *std::move(creation), WithView(room, player, std::move(reply)));
}

room::Arrival GameService::ArrivalAt(const room::State& state, const Caller& caller) const {
  const std::string& group = state.origin.group;
  room::Arrival arrival{
      .player = context_.rosters.NamedFor(caller.player(), group, state.is_public()),
      .role = shared_.VisibleTo(caller).RoleIn(group),
      .most_spectators = context_.limits->spectators};
  if (const auto listing = context_.rosters.ListingOf(caller.player().id())) {
    const Visibility maker(context_.rosters, state.origin.maker);
    arrival.in_makers_group =
        arrival.role == v1::GROUP_ROLE_MEMBER || maker.MaySee(caller.player());
    // A teacher who makes a room without choosing her group still sees who is who.
    if (group.empty() && maker.Runs(listing->group)) arrival.real_name = listing->member.name;
  }
  return arrival;
}

void GameService::AddToRoom(LiveRoom& room, const Caller& caller, const RequestKey& key,
                            const v1::JoinRoomRequest& request, LiveRoom::Answer answer) {
  const v1::Player& player = caller.player();
  const auto only_asked = std::make_shared<bool>(false);
  const auto join = [&](const room::State& state, Time /*now*/) -> Result<Decision> {
    room::Arrival arrival = ArrivalAt(state, caller);
    arrival.spectate = request.spectate();
    arrival.device = request.device();
    arrival.shares_device = request.shares_device();
    arrival.onlookers = room.CountOnlookersBesides(player);
    auto decision =
        players_.AdmitEvents(*caller.session, room::Join(state, arrival, context_.random));
    *only_asked = decision && !decision->records.empty() &&
                  decision->records.front().event().has_asked_to_join();
    // The seat is counted now and not at the commit, so that parallel joins cannot pass the limit.
    const int limit = context_.limits->rooms_per_player;
    if (decision && !request.spectate() && !*only_asked &&
        !context_.directory.TrySeat(state.id, player.id(), limit)) {
      return TooManySeats(limit);
    }
    return decision;
  };
  room.Act(player, key, join, [only_asked, answer = std::move(answer)](const Outcome& outcome) {
    answer(outcome && *only_asked ? room::WaitingForHost() : outcome);
  });
}

void GameService::CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                               Reply<v1::CreatePlayerResponse> reply) {
  PARLOUR_OR_REFUSE(CheckServerPassword(caller, request.server_password()));
  PARLOUR_OR_REFUSE(throttle_.AdmitNewPlayers(caller.address()));
  players_.Create(request.name(), std::move(reply));
}

void GameService::CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                             Reply<v1::CreateRoomResponse> reply) {
  if (!request.password().empty()) PARLOUR_OR_REFUSE(CheckMayBlock(caller));
  PARLOUR_OR_REFUSE(room::CheckPolicy(request.policy(), request.group()));
  const bool for_group = !request.group().empty();
  if (for_group) PARLOUR_OR_REFUSE(CheckRunsGroup(shared_.VisibleTo(caller), request.group()));
  const auto password_hash = HashPassword(request.password());
  PARLOUR_OR_REFUSE(password_hash);
  WithNewRoomRequest(caller, request, reply,
                     [&](const RequestKey& key, v1::Event::RoomCreated created) {
                       created.set_kind(for_group ? v1::ROOM_KIND_GROUP : v1::ROOM_KIND_OPEN);
                       created.set_private_(request.private_());
                       created.set_spectator(request.spectate());
                       created.set_group(request.group());
                       if (request.has_policy()) *created.mutable_policy() = request.policy();
                       if (for_group && !request.policy().has_members_only())
                         created.mutable_policy()->set_members_only(true);
                       created.DiscardUnknownFields();
                       OpenRoom(caller, key, std::move(created), *password_hash, std::move(reply));
                     });
}

void GameService::QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                             Reply<v1::QuickMatchResponse> reply) {
  const v1::Player& player = caller.player();
  WithNewRoomRequest(
      caller, request, reply, [&](const RequestKey& key, v1::Event::RoomCreated created) {
        if (created.config().seats() < 2) {
          reply(Refuse(reason::kBadConfig, "A quick match needs two seats or more."));
          return;
        }
        if (created.config().has_hidden() || created.config().hints() ||
            created.config().wait_for_host()) {
          reply(Refuse(
              reason::kBadConfig,
              "A quick match has no seed, own puzzles or hints, and does not wait for its host."));
          return;
        }
        const auto suits = [&](const room::State& state) {
          return room::SuitsQuickMatch(state, player, created.config());
        };
        for (const auto& room : context_.directory.WaitingQuickMatches()) {
          // The uncommitted state is read so that two players who ask at once get the same room.
          if (!room->ReadUncommitted(suits)) continue;
          AddToRoom(*room, caller, key, {}, WithView(room, player, std::move(reply)));
          return;
        }
        created.set_kind(v1::ROOM_KIND_QUICK_MATCH);
        created.set_quick_match(true);
        OpenRoom(caller, key, std::move(created), "", std::move(reply));
      });
}

void GameService::JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                           Reply<v1::JoinRoomResponse> reply) {
  const auto live = FindRoom(caller, request.room());
  PARLOUR_OR_REFUSE(live);
  PARLOUR_OR_REFUSE(CheckRoomPassword(caller, **live, request.password()));
  AddToRoom(**live, caller, {}, request, WithView(*live, caller.player(), std::move(reply)));
}

void GameService::LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
                            Reply<v1::LeaveRoomResponse> reply) {
  const auto live = FindAnyRoom(caller, request.room());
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
