#include "server/service/tournaments/runner.h"

#include "server/service/admin/all_rooms.h"
#include "server/service/tournaments/rules.h"

namespace parlour {
namespace {

constexpr Time kRetryAfter = std::chrono::seconds(2);
constexpr Time kKeptIdleFor = std::chrono::minutes(1);

}  // namespace

TournamentRunner::TournamentRunner(const ServiceContext& context) : context_(context) {
  context_.rooms.on_tournament_room_closed = std::bind_front(&TournamentRunner::RunSoon, this);
  context_.rooms.review_tournaments = std::bind_front(&TournamentRunner::Review, this);
}

Result<> TournamentRunner::Review(const std::string& player) {
  if (context_.stores.tournaments == nullptr) return Ok{};
  auto codes = player.empty() ? context_.stores.tournaments->InPlay() : std::vector<std::string>();
  PARLOUR_TRY(codes);
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [code, entry] : entries_) {
      const v1::Tournament* head = entry->snapshot ? &entry->snapshot->head() : nullptr;
      if (!player.empty() && head != nullptr && head->organiser().id() != player &&
          tournament::IndexOf(*head, player) < 0)
        continue;
      ++entry->reviews_asked;
      codes->push_back(code);
    }
  }
  for (const std::string& code : *codes) RunSoon(code);
  return Ok{};
}

Result<TournamentRunner::Snapshot> TournamentRunner::Run(const std::string& code,
                                                         const Change& change) {
  tournament::RoomsToStop to_stop;
  auto snapshot = RunOnce(code, change, to_stop);
  if (to_stop.rooms.empty()) return snapshot;
  // The answer waits for the rooms to close, so that it has their points.
  if (!ActInRooms(context_.rooms.clock, to_stop.rooms, to_stop.command))
    RunAt(code, context_.rooms.clock.Now() + kRetryAfter);
  return snapshot ? RunOnce(code, {}, to_stop) : snapshot;
}

Result<TournamentRunner::Snapshot> TournamentRunner::RunOnce(const std::string& code,
                                                             const Change& change,
                                                             tournament::RoomsToStop& to_stop) {
  const auto entry = EntryOf(code);
  std::unique_lock running(entry->running);
  std::unique_lock lock(mutex_);
  const int reviews = entry->reviews_asked;
  const bool review = reviews != entry->reviews_done;
  const Snapshot cached = entry->snapshot;
  lock.unlock();

  auto snapshot = Load(*entry, code, cached, review);
  Result<> changed = Ok{};
  if (snapshot && *snapshot) {
    if (change) changed = change(*entry->stored);
    snapshot = AdvanceAndStore(*entry, *snapshot, review);
  }
  if (!snapshot) {
    entry->stored.reset();
    RunAt(code, context_.rooms.clock.Now() + kRetryAfter);
    return snapshot;
  }

  lock.lock();
  entry->snapshot = *snapshot;
  entry->reviews_done = reviews;
  const auto waiters =
      cached == *snapshot ? decltype(entry->waiters)() : std::exchange(entry->waiters, {});
  lock.unlock();
  if (*snapshot) {
    const v1::Tournament& tournament = entry->stored->tournament;
    tournament::OpenRooms(context_, tournament, [this, code](bool opened) {
      RunAt(code, context_.rooms.clock.Now() + (opened ? Time() : kRetryAfter));
    });
    to_stop = tournament::FindRoomsToStop(context_, tournament);
    if (const Deadline due = Earliest(entry->waits.break_ends, entry->waits.walkovers_end))
      RunAt(code, *due);
  }
  running.unlock();
  for (const auto& [id, reply] : waiters) reply(*snapshot);
  PARLOUR_TRY(changed);
  return snapshot;
}

Result<TournamentRunner::Snapshot> TournamentRunner::Load(Entry& entry, const std::string& code,
                                                          Snapshot cached, bool review) const {
  if (!entry.stored) {
    auto found = context_.stores.tournaments->Find(code);
    PARLOUR_TRY(found);
    entry.stored = *std::move(found);
    if (!entry.stored) return Snapshot();
    // JSON clients can hold a revision of this size in a number.
    const auto revision =
        static_cast<std::int64_t>(context_.rooms.random.Below(std::uint64_t{1} << 52));
    cached = std::make_shared<const tournament::Snapshot>(entry.stored->tournament, revision + 1);
  } else if (review) {
    const auto exists = context_.stores.tournaments->Refresh(*entry.stored);
    PARLOUR_TRY(exists);
    if (!*exists) {
      entry.stored.reset();
      return Snapshot();
    }
  }
  FollowPeople(*entry.stored);
  PARLOUR_TRY(tournament::CollectResults(context_, entry.stored->tournament));
  return cached;
}

Result<TournamentRunner::Snapshot> TournamentRunner::AdvanceAndStore(Entry& entry,
                                                                     const Snapshot& before,
                                                                     bool review) const {
  v1::Tournament& tournament = entry.stored->tournament;
  const Clock& clock = context_.rooms.clock;
  // The change may have decided a match whose room was never made.
  PARLOUR_TRY(tournament::CollectResults(context_, tournament));
  tournament::Advance(tournament, entry.waits, {clock.Now(), clock.UnixTime()},
                      context_.rooms.random);
  const Snapshot next =
      before->Next(tournament, tournament::JoinableRooms(context_, tournament), review);
  if (!next) return before;
  if (const auto update = next->UpdateSince(*before))
    PARLOUR_TRY(context_.stores.tournaments->Update(*update, clock.UnixTime()));
  return next;
}

void TournamentRunner::FollowPeople(StoredTournament& stored) const {
  auto& [tournament, gone] = stored;
  const std::string& group = tournament.options().group();
  const auto roster = context_.rooms.rosters.Of(group);
  const v1::TournamentPhase phase = tournament.phase();
  if (tournament::HasDeletedGroup(context_, tournament)) {
    if (phase == v1::TOURNAMENT_PHASE_PLAYING) tournament.set_phase(v1::TOURNAMENT_PHASE_PAUSED);
    return;
  }
  for (int at = tournament.entrants_size() - 1; at >= 0; --at) {
    const std::string player = tournament.entrants(at).player().id();
    if (!group.empty() && roster->RoleOf(player) != v1::GROUP_ROLE_MEMBER) gone.insert(player);
    // A finished tournament stays as it is.
    if (gone.contains(player))
      std::ignore = tournament::Withdraw(tournament, at, /*by_themselves=*/false);
  }
  if (!group.empty() || !gone.contains(tournament.organiser().id())) return;
  // Nobody is left to start or resume it.
  if (phase == v1::TOURNAMENT_PHASE_ENTERING) tournament.set_phase(v1::TOURNAMENT_PHASE_FINISHED);
  if (phase == v1::TOURNAMENT_PHASE_PAUSED) tournament.set_phase(v1::TOURNAMENT_PHASE_PLAYING);
}

std::shared_ptr<TournamentRunner::Entry> TournamentRunner::EntryOf(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Entry>& entry = entries_[code];
  if (entry) return entry;
  entry = std::make_shared<Entry>();
  entry->last_used = context_.rooms.clock.Now();
  return entry;
}

TournamentRunner::Snapshot TournamentRunner::Cached(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  if (found == entries_.end()) return nullptr;
  Entry& entry = *found->second;
  entry.last_used = context_.rooms.clock.Now();
  return entry.reviews_asked == entry.reviews_done ? entry.snapshot : nullptr;
}

void TournamentRunner::AwaitChange(const std::string& code, const Snapshot& seen, Time longest,
                                   Reply<Snapshot> reply) {
  const auto entry = EntryOf(code);
  std::unique_lock lock(mutex_);
  if (stopped_ || entry->snapshot != seen) {
    const Result<Snapshot> now = stopped_ ? Result<Snapshot>(*stopped_) : entry->snapshot;
    lock.unlock();
    reply(now);
    return;
  }
  const std::int64_t id = ++last_waiter_;
  entry->waiters[id] = std::move(reply);
  lock.unlock();
  context_.rooms.clock.At(context_.rooms.clock.Now() + longest, [this, entry, id] {
    std::unique_lock fired(mutex_);
    const auto waiter = entry->waiters.extract(id);
    const Snapshot unchanged = entry->snapshot;
    fired.unlock();
    if (waiter) waiter.mapped()(unchanged);
  });
}

void TournamentRunner::Stop(const Refusal& refusal) {
  std::map<std::int64_t, Reply<Snapshot>> waiters;
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = refusal;
    for (const auto& [code, entry] : entries_) waiters.merge(entry->waiters);
  }
  for (const auto& [id, reply] : waiters) reply(refusal);
}

void TournamentRunner::EvictIdle() {
  const Time idle_since = context_.rooms.clock.Now() - kKeptIdleFor;
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_, [&](const auto& named) {
    const Entry& entry = *named.second;
    // A run, a timer and a waiting call each hold the entry.
    return named.second.use_count() == 1 && (!entry.snapshot || entry.last_used < idle_since);
  });
}

void TournamentRunner::RunSoon(const std::string& code) {
  const auto entry = EntryOf(code);
  if (const std::scoped_lock lock(mutex_); std::exchange(entry->queued, true)) return;
  context_.rooms.clock.RunAtLowPriority(context_.rooms.clock.Now(), [this, code, entry] {
    {
      const std::scoped_lock lock(mutex_);
      entry->queued = false;
    }
    std::ignore = Run(code);  // A run that fails sets a timer for the next.
  });
}

// A tournament needs only its earliest timer, because each run sets the next.
void TournamentRunner::RunAt(const std::string& code, Time when) {
  const auto entry = EntryOf(code);
  const std::scoped_lock lock(mutex_);
  if (Passed(entry->timer, when)) return;
  entry->timer = when;
  context_.rooms.clock.At(when, [this, code, entry] {
    {
      const std::scoped_lock fired(mutex_);
      entry->timer.reset();
    }
    RunSoon(code);
  });
}

}  // namespace parlour
