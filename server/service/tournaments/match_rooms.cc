#include "server/service/tournaments/match_rooms.h"

#include <algorithm>
#include <map>

#include "common/crypto/digest.h"
#include "server/room/arranged.h"
#include "server/room/steps.h"
#include "server/service/results/mark_sheet.h"
#include "server/service/rooms/new_room.h"
#include "server/service/tournaments/progress.h"

namespace parlour::tournament {
namespace {

const v1::TournamentRound& LatestRound(const v1::Tournament& tournament) {
  return tournament.rounds().empty() ? v1::TournamentRound::default_instance()
                                     : *tournament.rounds().rbegin();
}

std::shared_ptr<LiveRoom> LiveRoomOf(const ServiceContext& context, const v1::Pairing& pairing) {
  return pairing.in_play() ? context.rooms.directory.Find(pairing.room_id(), "").room : nullptr;
}

// Empty if neither side has been withdrawn.
std::string WithdrawnPlayer(const v1::Tournament& tournament, const v1::Pairing& pairing) {
  for (const v1::Pairing::Side& side : pairing.sides()) {
    if (const v1::Entrant& entrant = tournament.entrants(side.entrant()); entrant.withdrawn())
      return entrant.player().id();
  }
  return "";
}

bool MustStop(const v1::Tournament& tournament, const v1::Pairing& pairing) {
  return pairing.corrected() || tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED ||
         !WithdrawnPlayer(tournament, pairing).empty();
}

// The room has no seed, so that nothing which one table shows is of use at another.
void OpenRoom(const ServiceContext& context, const v1::Tournament& tournament,
              const v1::Pairing& pairing, const Reply<std::string>& reply) {
  const std::string& group = tournament.options().group();
  PlayerList players;
  for (const v1::Pairing::Side& side : pairing.sides()) {
    players.push_back(context.rooms.rosters.NamedFor(tournament.entrants(side.entrant()).player(),
                                                     group, group.empty()));
  }
  v1::Event::RoomCreated created;
  created.set_id(pairing.room_id());
  created.set_kind(v1::ROOM_KIND_TOURNAMENT);
  created.set_group(group);
  *created.mutable_config() = tournament.options().config();
  v1::Arrangement& arrangement = *created.mutable_arrangement();
  arrangement.set_tournament(tournament.code());
  // An organiser does not also watch a match that they play in.
  if (std::ranges::count(players, tournament.organiser().id(), &v1::Player::id) == 0)
    arrangement.set_organiser(tournament.organiser().id());
  arrangement.set_wait_seconds(tournament.options().wait_seconds());
  OpenArrangedRoom(context.rooms, players, created, reply);
}

}  // namespace

bool HasDeletedGroup(const ServiceContext& context, const v1::Tournament& tournament) {
  const std::string& group = tournament.options().group();
  return !group.empty() && context.rooms.rosters.Of(group)->organisers.empty();
}

Result<> CollectResults(const ServiceContext& context, v1::Tournament& tournament) {
  if (tournament.rounds().empty()) return Ok{};
  for (v1::Pairing& pairing : *tournament.mutable_rounds()->rbegin()->mutable_pairings()) {
    if (!pairing.in_play() || LiveRoomOf(context, pairing)) continue;
    const auto closed = context.loader.LoadClosed(pairing.room_id());
    // The room has not been made, or is damaged. The organiser must give a damaged one its result.
    if (closed ? *closed == nullptr : closed.error().reason == reason::kRoomDamaged) {
      if (!MustStop(tournament, pairing)) continue;
      pairing.clear_in_play();
      pairing.clear_room_id();
      continue;
    }
    PARLOUR_TRY(closed);
    const room::State room = (*closed)->Read([](const room::State& state) { return state; });
    if (HasDeletedGroup(context, tournament) && !room.match.result) {
      // Deleting the group closed the room, so the match is played again if the group is restored.
      pairing.set_room_id(ToHex(context.rooms.random.Bytes(kRoomIdBytes)));
      continue;
    }
    const auto marks =
        context.stores.results->MarksOfMatch(room.id, room.match.number, 0, kMarksInAPage);
    PARLOUR_TRY(marks);
    RecordResult(tournament, pairing, room, marks->marks);
  }
  return Ok{};
}

void OpenRooms(const ServiceContext& context, const v1::Tournament& tournament,
               const std::function<void(bool opened)>& done) {
  if (tournament.phase() != v1::TOURNAMENT_PHASE_PLAYING) return;
  for (const v1::Pairing& pairing : LatestRound(tournament).pairings()) {
    if (!pairing.in_play() || MustStop(tournament, pairing) || LiveRoomOf(context, pairing))
      continue;
    const auto stored = context.rooms.journal.Read(pairing.room_id(), 0, 1);
    if (!stored && stored.error().reason != reason::kRoomDamaged) done(false);
    if (!stored || !stored->empty()) continue;
    OpenRoom(context, tournament, pairing,
             [done](const Result<std::string>& code) { done(bool{code}); });
  }
}

std::set<std::string> JoinableRooms(const ServiceContext& context,
                                    const v1::Tournament& tournament) {
  std::set<std::string> ids;
  for (const v1::Pairing& pairing : LatestRound(tournament).pairings()) {
    const auto live = LiveRoomOf(context, pairing);
    if (live && live->Read(std::mem_fn(&room::State::revision)) > 0) ids.insert(pairing.room_id());
  }
  return ids;
}

RoomsToStop FindRoomsToStop(const ServiceContext& context, const v1::Tournament& tournament) {
  RoomsToStop found;
  std::map<std::string, std::string> leavers;  // By room.
  for (const v1::Pairing& pairing : LatestRound(tournament).pairings()) {
    const auto live = MustStop(tournament, pairing) ? LiveRoomOf(context, pairing) : nullptr;
    if (!live) continue;
    found.rooms.push_back(live);
    leavers[live->id()] = WithdrawnPlayer(tournament, pairing);
  }
  const bool finished = tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED;
  found.command = [leavers, finished](const room::State& state, Time /*now*/) {
    if (finished)
      return Decision{.records = room::Closing(state, v1::CLOSE_REASON_TOURNAMENT_ENDED)};
    const std::string& leaver = leavers.at(state.id);
    return room::StopArranged(
        state, leaver,
        leaver.empty() ? v1::CLOSE_REASON_RESULT_SET : v1::CLOSE_REASON_PLAYER_WITHDRAWN);
  };
  return found;
}

}  // namespace parlour::tournament
