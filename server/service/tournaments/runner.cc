#include "server/service/tournaments/runner.h"

#include "common/base/digest.h"
#include "server/room/steps.h"
#include "server/service/mark_sheet.h"
#include "server/service/rooms/new_room.h"
#include "server/service/tournaments/rules.h"

namespace parlour {
namespace {

constexpr Time kRetryAfter = std::chrono::seconds(2);

bool AwaitsResult(const v1::Tournament& tournament, const v1::Pairing& pairing) {
  return pairing.result() == v1::PAIRING_RESULT_UNSPECIFIED &&
         tournament.phase() != v1::TOURNAMENT_PHASE_FINISHED;
}

v1::Event::RoomCreated RoomFor(const v1::Tournament& tournament, const v1::Pairing& pairing,
                               const Stores& stores) {
  v1::Event::RoomCreated created;
  created.set_id(pairing.room_id());
  created.set_kind(v1::ROOM_KIND_TOURNAMENT);
  created.set_group(tournament.options().group());
  v1::RoomConfig& config = *created.mutable_config() = tournament.options().config();
  config.set_seed(SeedFrom(stores.secret_digest(
      fmt::format("tournament {} {}", tournament.code(), tournament.rounds_size()))));
  config.mutable_hidden()->set_seed(true);
  v1::Arrangement& arrangement = *created.mutable_arrangement();
  arrangement.set_tournament(tournament.code());
  // An organiser who also plays must not see a puzzle early.
  if (tournament::IndexOf(tournament, tournament.organiser().id()) < 0)
    arrangement.set_organiser(tournament.organiser().id());
  arrangement.set_wait_seconds(tournament.options().wait_seconds());
  return created;
}

}  // namespace

TournamentRunner::TournamentRunner(const ServiceContext& context) : context_(context) {
  context_.rooms.on_tournament_room_closed = std::bind_front(&TournamentRunner::RunSoon, this);
  context_.rooms.review_tournaments = std::bind_front(&TournamentRunner::RunAllSoon, this);
}

Result<> TournamentRunner::RunAllSoon() {
  if (context_.stores.tournaments == nullptr) return Ok{};
  const auto codes = context_.stores.tournaments->InPlay();
  PARLOUR_TRY(codes);
  for (const std::string& code : *codes) RunSoon(code);
  return Ok{};
}

Result<std::optional<v1::Tournament>> TournamentRunner::Run(const std::string& code,
                                                            const Change& change) {
  const std::scoped_lock lock(running_);
  auto stored = context_.stores.tournaments->Find(code);
  PARLOUR_TRY(stored);
  std::optional<v1::Tournament> found;
  if (*stored) {
    v1::Tournament& tournament = found.emplace(std::move((*stored)->tournament));
    const Time now = context_.rooms.clock.UnixTime();
    const std::string before = tournament.SerializeAsString();
    PARLOUR_TRY(CollectResults(tournament));
    FollowPeople(tournament, (*stored)->gone);
    PARLOUR_TRY(change(tournament));
    tournament::Advance(tournament, now, context_.rooms.random);
    if (tournament.SerializeAsString() != before)
      PARLOUR_TRY(context_.stores.tournaments->Update(tournament, now));
    UpdateRooms(tournament);
    if (const Time next(tournament.next_round_unix_time_ms()); next > now)
      RunAfter(code, next - now);
  }
  Cache(code, found);
  return found;
}

std::shared_ptr<const v1::Tournament> TournamentRunner::Cached(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = cache_.find(code);
  return found == cache_.end() ? nullptr : found->second;
}

void TournamentRunner::RunSoon(const std::string& code) {
  if (const std::scoped_lock lock(mutex_); !queued_.insert(code).second) return;
  context_.rooms.clock.RunAtLowPriority(context_.rooms.clock.Now(), [this, code] {
    {
      const std::scoped_lock lock(mutex_);
      queued_.erase(code);
    }
    RunNow(code);
  });
}

// A tournament needs only its earliest timer, because each run sets the next.
void TournamentRunner::RunAfter(const std::string& code, Time delay) {
  const Time when = context_.rooms.clock.Now() + delay;
  const std::scoped_lock lock(mutex_);
  if (const auto set = timers_.find(code); set != timers_.end() && set->second <= when) return;
  timers_[code] = when;
  context_.rooms.clock.At(when, [this, code] {
    {
      const std::scoped_lock fired(mutex_);
      timers_.erase(code);
    }
    RunSoon(code);
  });
}

void TournamentRunner::RunNow(const std::string& code) {
  const auto ran = Run(code, [](const v1::Tournament&) { return Ok{}; });
  if (!ran) RunAfter(code, kRetryAfter);
}

bool TournamentRunner::HasDeletedGroup(const v1::Tournament& tournament) const {
  const std::string& group = tournament.options().group();
  return !group.empty() && context_.rooms.rosters.Of(group)->organisers.empty();
}

void TournamentRunner::FollowPeople(v1::Tournament& tournament,
                                    const std::set<std::string>& gone) const {
  const std::string& group = tournament.options().group();
  const auto roster = context_.rooms.rosters.Of(group);
  const v1::TournamentPhase phase = tournament.phase();
  if (HasDeletedGroup(tournament)) {
    // The group is deleted, and may yet be restored.
    if (phase == v1::TOURNAMENT_PHASE_PLAYING) tournament.set_phase(v1::TOURNAMENT_PHASE_PAUSED);
    return;
  }
  for (int at = tournament.entrants_size() - 1; at >= 0; --at) {
    const std::string& player = tournament.entrants(at).player().id();
    if (gone.contains(player) ||
        (!group.empty() && roster->RoleOf(player) != v1::GROUP_ROLE_MEMBER))
      std::ignore = tournament::Withdraw(tournament, at);  // A finished one stays as it is.
  }
  if (!group.empty() || !gone.contains(tournament.organiser().id())) return;
  // Nobody is left to start or resume it.
  if (phase == v1::TOURNAMENT_PHASE_ENTERING) tournament.set_phase(v1::TOURNAMENT_PHASE_FINISHED);
  if (phase == v1::TOURNAMENT_PHASE_PAUSED) tournament.set_phase(v1::TOURNAMENT_PHASE_PLAYING);
}

Result<> TournamentRunner::CollectResults(v1::Tournament& tournament) const {
  if (tournament.rounds().empty()) return Ok{};
  for (v1::Pairing& pairing : *tournament.mutable_rounds()->rbegin()->mutable_pairings()) {
    if (!AwaitsResult(tournament, pairing) ||
        context_.rooms.directory.Find(pairing.room_id(), "").room)
      continue;
    const auto closed = context_.loader.LoadClosed(pairing.room_id());
    // The organiser must give a damaged room its result.
    if (closed ? *closed == nullptr : closed.error().reason == reason::kRoomDamaged) continue;
    PARLOUR_TRY(closed);
    const room::State room = (*closed)->Read([](const room::State& state) { return state; });
    if (HasDeletedGroup(tournament) && !room.match.result) {
      // Deleting the group closed the room, so the match is played again if the group is restored.
      pairing.set_room_id(ToHex(context_.rooms.random.Bytes(kRoomIdBytes)));
      continue;
    }
    v1::Match match;
    match.set_room_id(room.id);
    match.set_ended_revision(room.revision);
    const auto marks = MarksOfMatch(context_.rooms.journal, match, {}, 0);
    PARLOUR_TRY(marks);
    tournament::RecordResult(tournament, pairing, room, marks->marks);
  }
  return Ok{};
}

void TournamentRunner::UpdateRooms(const v1::Tournament& tournament) {
  const auto retry = [this, code = tournament.code()](const auto& outcome) {
    if (!outcome) RunAfter(code, kRetryAfter);
  };
  const auto close = [](const room::State& state, Time /*now*/) {
    return Decision{.records = room::Closing(state, "The match has been decided without play.")};
  };
  // A withdrawal may have ended the round before, while its room was still open.
  for (int round = std::max(tournament.rounds_size() - 2, 0); round < tournament.rounds_size();
       ++round) {
    for (const v1::Pairing& pairing : tournament.rounds(round).pairings()) {
      const auto live = context_.rooms.directory.Find(pairing.room_id(), "").room;
      if (live && !AwaitsResult(tournament, pairing)) live->Act({}, {}, close, retry);
      if (live || !AwaitsResult(tournament, pairing) ||
          tournament.phase() == v1::TOURNAMENT_PHASE_PAUSED)
        continue;
      const auto stored = context_.rooms.journal.Read(pairing.room_id(), 0, 1);
      if (!stored && stored.error().reason != reason::kRoomDamaged) retry(stored);
      if (!stored || !stored->empty()) continue;
      PlayerList players;
      for (const v1::Pairing::Side& side : pairing.sides()) {
        const std::string& group = tournament.options().group();
        players.push_back(context_.rooms.rosters.NamedFor(
            tournament.entrants(side.entrant()).player(), group, group.empty()));
      }
      OpenArrangedRoom(context_.rooms, players, RoomFor(tournament, pairing, context_.stores),
                       retry);
    }
  }
}

void TournamentRunner::Cache(const std::string& code,
                             const std::optional<v1::Tournament>& tournament) {
  const std::scoped_lock lock(mutex_);
  cache_.erase(code);
  if (tournament && tournament->phase() != v1::TOURNAMENT_PHASE_FINISHED)
    cache_[code] = std::make_shared<const v1::Tournament>(*tournament);
}

}  // namespace parlour
