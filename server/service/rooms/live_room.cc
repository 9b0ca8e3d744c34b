#include "server/service/rooms/live_room.h"

#include <stdexcept>

#include "server/games/catalogue.h"
#include "server/room/absence.h"
#include "server/room/admission.h"
#include "server/room/causes.h"
#include "server/room/invariants.h"
#include "server/room/steps.h"
#include "server/room/view.h"
#include "server/service/visibility.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

// A long-running game may be idle this many times longer than others: by default a day, not an
// hour.
constexpr int kLongRunningIdleFactor = 24;

constexpr Time kQuietAfter = std::chrono::seconds(30);

// How long a room gathers moves before its next commit.
Time TimeBetweenCommits(int watchers) {
  // Each commit costs a write to every watcher. A large room waits for about five times as long as
  // those writes take.
  constexpr int kLargeRoom = 50;
  constexpr int kWatchersPerMillisecond = 10;
  return Time(watchers < kLargeRoom ? 0 : watchers / kWatchersPerMillisecond);
}

struct InvariantError : std::logic_error {
  using std::logic_error::logic_error;
};

Refusal NeverOpened() { return Refuse(reason::kRoomNotFound, "There is no such room."); }

// A code or a whole id would let the log's reader into a private room.
void LogOpenedOrClosed(const room::State& state, const v1::Event& event) {
  const log::Field room{"room", std::string_view(state.id).substr(0, 8)};
  if (event.has_room_closed()) {
    log::Info("A room closed.", {room, {"cause", room::SentenceFor(event.room_closed().reason())}});
  } else {
    log::Info("A room opened.", {room, {"code", state.listed() ? state.code : "private"}});
  }
}

// A caller's own name may not be the one that they have in this room.
void KeepRoomName(const room::State& state, v1::Event& event) {
  if (!event.has_player() || event.has_renamed()) return;
  const v1::Player* member = state.Member(event.player().id());
  if (member != nullptr && member->name() != event.player().name())
    event.mutable_player()->set_name(member->name());
}

void Unregister(RoomContext& context, const std::string& room) {
  context.directory.Remove(room);
  context.idempotency.ForgetRoom(room);
}

}  // namespace

LiveRoom::LiveRoom(RoomContext& context, const room::State& state,
                   std::unique_ptr<IdempotencyCache> closed_answers)
    : context_(context),
      id_(state.id),
      group_(state.origin.group),
      closed_answers_(std::move(closed_answers)),
      clock_offset_(context.clock.Now() - state.clock),
      committed_(state),  // A copy has no spare capacity left from loading.
      feed_(committed_, context.limits->watcher_backlog,
            [this](const Feed::PageRequest& request) { LoadPage(request); }),
      presence_(std::chrono::seconds(context.limits->grace_seconds)),
      last_activity_(context.clock.Now()) {}

template <typename Work>
void LiveRoom::Locked(const Work& work) {
  Effects effects;
  {
    const std::scoped_lock lock(mutex_);
    work(effects);
    Flush();
  }
  for (const auto& effect : effects) effect();
}

// A broken invariant is a bug. Dropping the change keeps it out of the journal, and lets this room
// and all the others go on.
template <typename Change>
bool LiveRoom::Checked(const Change& change) {
  Records& records = next_batch_.records;
  const std::size_t before = records.size();
  try {
    change();
    return true;
  } catch (const InvariantError& error) {
    log::Error("A change to a room broke an invariant, and was dropped. Please report this bug.",
               {{"room", std::string_view(id_).substr(0, 8)}, {"invariant", error.what()}});
  }
  ++context_.broken_invariants;
  metrics::CountBrokenInvariant();
  const Records dropped(records.begin() + static_cast<std::ptrdiff_t>(before), records.end());
  records.resize(before);
  ahead_.reset();
  if (in_flight_) {
    for (const Record& record : in_flight_->records) MutableUncommitted().Apply(record);
  }
  for (const Record& record : records) MutableUncommitted().Apply(record);
  Withdraw(dropped);
  WakeBy(Now().server + std::chrono::minutes(1));
  return false;
}

void LiveRoom::Resume() {
  Locked([&](Effects& effects) {
    Tick(effects);
    WakeBots();
  });
}

void LiveRoom::Open(const std::string& caller, const RequestKey& key, Decision creation,
                    Answer answer) {
  Locked([&](Effects& effects) {
    v1::SubmitMoveResponse accepted;
    if (!Checked([&] { accepted = Accept(caller, key, std::move(creation), Now().room); })) {
      Unregister(context_, id_);
      effects.emplace_back([&answer] { answer(StorageFailed()); });
      return;
    }
    next_batch_.answers.emplace_back(std::move(answer), std::move(accepted));
    Tick(effects);
  });
}

void LiveRoom::Act(const v1::Player& player, const RequestKey& key, const Command& command,
                   Answer answer) {
  const Time arrived = Now().room;  // Waiting for the mutex must not make a move late.
  Locked([&](Effects& effects) {
    std::optional<Result<v1::SubmitMoveResponse>> ran;
    Checked([&] { ran = Run(player, key, command, arrived); });
    auto outcome = ran ? *std::move(ran) : StorageFailed();
    Batch* awaited = in_flight_ ? &*in_flight_ : nullptr;
    if (!next_batch_.records.empty()) awaited = &next_batch_;
    if (awaited != nullptr) {
      awaited->answers.emplace_back(std::move(answer), std::move(outcome));
      return;
    }
    effects.emplace_back([&answer, outcome = std::move(outcome)] { answer(outcome); });
  });
}

Result<> LiveRoom::NoteRead(const v1::Player& player) {
  Result<> outcome = Ok{};
  Locked([&](Effects& /*effects*/) {
    outcome = committed_.revision == 0 ? NeverOpened() : CheckMayRead(player.id());
    if (outcome) Checked([&] { NoteActivity(player, Now()); });
  });
  return outcome;
}

Result<v1::Room> LiveRoom::View(const v1::Player& viewer) {
  const std::scoped_lock lock(mutex_);
  if (!IsBot(viewer)) PARLOUR_TRY(CheckMayRead(viewer.id()));
  return room::View(committed_, viewer.id(), Now().room);
}

v1::RoomSummary LiveRoom::Summary() {
  const std::scoped_lock lock(mutex_);
  v1::RoomSummary summary = room::Summary(committed_);
  // Spectators, such as a host without a seat, have no presence of their own.
  const bool watched =
      !feed_.empty() ||
      (!committed_.spectators.empty() &&
       Now().server < last_activity_ + std::chrono::seconds(context_.limits->grace_seconds));
  summary.set_deserted(!watched && std::ranges::none_of(committed_.seats, room::IsPersonHere));
  return summary;
}

Result<Feed::Handle> LiveRoom::Subscribe(std::shared_ptr<Watcher> watcher,
                                         const PlayerSession& session,
                                         const v1::WatchRoomRequest& request) {
  const v1::Player& player = session.player;
  const std::scoped_lock lock(mutex_);
  PARLOUR_TRY(CheckMayRead(player.id()));
  const auto after = request.has_after_revision() ? request.after_revision() : committed_.revision;
  PARLOUR_TRY(CheckAfterRevision(after, committed_.revision));
  if (!uncommitted().IsMember(player.id())) {
    PARLOUR_TRY(room::CheckSpectatorLimit(uncommitted(), feed_.CountOnlookers(uncommitted()),
                                          context_.limits->spectators));
  }
  return feed_.Add(std::move(watcher), player.id(), session.token_id(), after,
                   request.events_only());
}

void LiveRoom::Ready(const Feed::Handle& cursor) {
  Locked([&](Effects& effects) {
    if (const Deadline heartbeat = feed_.Ready(cursor, Now(), effects)) WakeBy(*heartbeat);
  });
}

void LiveRoom::Unsubscribe(const Feed::Handle& cursor, const std::string& player, Time linger) {
  const std::scoped_lock lock(mutex_);
  feed_.Remove(cursor);
  last_activity_ = Now().server;
  presence_.StreamClosed(uncommitted(), player, last_activity_ + linger);
  WakeBy(presence_.NextReview(uncommitted(), last_activity_));
}

void LiveRoom::LoadPage(const Feed::PageRequest& request) {
  context_.slow_work.Run(
      request.viewer, [self = shared_from_this(), request](const Result<>& admitted) {
        auto page = admitted ? Feed::ReadPage(self->context_.journal, self->id_, request)
                             : admitted.error();
        self->Locked([&](Effects& effects) {
          self->feed_.Loaded(request.cursor, std::move(page), self->Now(), effects);
        });
      });
}

void LiveRoom::EndStreams(const Refusal& refusal, const std::string& player,
                          const Feed::TokenFilter& only) {
  Locked([&](Effects& effects) { feed_.EndAll(refusal, player, effects, only); });
}

void LiveRoom::EndUnreadableStreams() {
  Locked([&](Effects& effects) {
    // A closed room's streams end by themselves, after the event that says why.
    if (!committed_.closed())
      feed_.EndRefused(std::bind_front(&LiveRoom::CheckMayRead, this), effects);
  });
}

Result<> LiveRoom::CheckMayRead(const std::string& viewer) const {
  return Visibility(context_.rosters, viewer).CheckMayRead(committed_);
}

Feed::Now LiveRoom::Now() const {
  const Time server = context_.clock.Now();
  return {.server = server, .room = server - clock_offset_};
}

Result<v1::SubmitMoveResponse> LiveRoom::Run(const v1::Player& player, const RequestKey& key,
                                             const Command& command, Time arrived) {
  if (uncommitted().revision == 0) return NeverOpened();
  const Time room_time = std::max(arrived, uncommitted().clock);
  const Feed::Now now{.server = room_time + clock_offset_, .room = room_time};
  NoteActivity(player, now);
  IdempotencyCache& answers = closed_answers_ ? *closed_answers_ : context_.idempotency;
  if (const auto cached = answers.Find(player.id(), key.id)) {
    return cached->AnswerTo(id_, key);
  }
  // A deadline that has passed takes effect first, even if its timer has not fired yet. So a late
  // move meets a round that is already over, and room::Move refuses it.
  if (Passed(room::NextStepAt(uncommitted()), now.room)) RunDueSteps(now.room);
  if (uncommitted().closed())
    return Refuse(reason::kRoomClosed, "Room {room} has closed.", "room"_a = uncommitted().code);
  auto decision = command(uncommitted(), now.room);
  if (decision && NoteAbsenceBefore(decision->records, now.room))
    decision = command(uncommitted(), now.room);
  PARLOUR_TRY(decision);
  return Accept(player.id(), key, *std::move(decision), now.room);
}

bool LiveRoom::NoteAbsenceBefore(const Records& records, Time now) {
  if (records.empty() || !records.front().event().has_match_started()) return false;
  Records changes = presence_.Review(uncommitted(), feed_, now + clock_offset_, /*exact=*/true);
  const bool changed = !changes.empty();
  ApplyUncommitted(std::move(changes), now);
  return changed;
}

v1::SubmitMoveResponse LiveRoom::Accept(const std::string& caller, const RequestKey& key,
                                        Decision decision, Time now) {
  decision.answer.set_revision(uncommitted().revision + std::ssize(decision.records));
  if (!key.id.empty() && !decision.records.empty()) {
    Record& record = decision.records.back();
    if (record.event().player().id() != caller) record.set_requested_by(caller);
    record.set_request_id(key.id);
    record.mutable_hidden()->set_fingerprint(key.fingerprint);
    record.mutable_hidden()->set_answer(decision.answer.SerializeAsString());
    context_.idempotency.Add(id_, record);
  }
  ApplyUncommitted(std::move(decision.records), now);
  RunDueSteps(now);
  return std::move(decision.answer);
}

void LiveRoom::NoteActivity(const v1::Player& player, Feed::Now now) {
  if (IsBot(player)) return;  // A room that holds only bots must still close when idle.
  last_activity_ = now.server;
  Records back = presence_.NoteCall(uncommitted(), player.id(), now.server);
  if (back.empty()) return;
  ApplyUncommitted(std::move(back), now.room);
  RunDueSteps(now.room);
}

void LiveRoom::ApplyUncommitted(Records records, Time now) {
  for (Record& record : records) {
    record.set_clock_ms(now.count());
    KeepRoomName(uncommitted(), *record.mutable_event());
    record.mutable_event()->set_revision(uncommitted().revision + 1);
    record.mutable_event()->set_unix_time_ms(context_.clock.UnixTime().count());
    MutableUncommitted().Apply(record);
    const v1::Event& event = next_batch_.records.emplace_back(std::move(record)).event();
    if (FindGame(event.kind_case()) != nullptr)
      continue;  // A game's own record changes only the game.
    if (const auto broken = room::BrokenInvariant(uncommitted()); !broken.empty()) {
      throw InvariantError(std::string(broken));
    }
    if (event.has_room_created() || event.has_joined()) {
      presence_.NoteSeated(event.player().id(), now + clock_offset_);
    }
  }
}

void LiveRoom::RunDueSteps(Time now) {
  for (Records due; !(due = room::NextSteps(uncommitted(), now, context_.random)).empty();) {
    if (!NoteAbsenceBefore(due, now)) ApplyUncommitted(std::move(due), now);
  }
  // A deadline can pass with no effect, as when nobody can take the turn. It is then checked again
  // after a second, to avoid a busy loop.
  if (const Deadline next = room::NextStepAt(uncommitted())) {
    WakeBy((*next > now ? *next : now + std::chrono::seconds(1)) + clock_offset_);
  }
}

// One append is in flight at a time, and the records made meanwhile form the next batch.
void LiveRoom::Flush() {
  if (appending_ || next_batch_.records.empty()) return;
  if (const Time gap = TimeBetweenCommits(feed_.size()); gap > Time::zero()) {
    const Time now = context_.clock.Now();
    if (now < last_append_ + gap) {
      WakeBy(last_append_ + gap);
      return;
    }
    last_append_ = now;
  }
  appending_ = true;
  context_.journal.Append(
      id_, committed_.revision, [this]() -> const Records& { return TakeBatch(); },
      [self = shared_from_this()](bool committed) {
        self->Locked([&](Effects& effects) {
          self->appending_ = false;
          Batch batch = std::exchange(self->in_flight_, std::nullopt).value_or(Batch());
          committed ? self->Commit(std::move(batch), effects) : self->RollBack(batch, effects);
        });
      });
}

const Records& LiveRoom::TakeBatch() {
  const std::scoped_lock lock(mutex_);
  return in_flight_.emplace(std::exchange(next_batch_, {})).records;
}

void LiveRoom::Commit(Batch batch, Effects& effects) {
  for (const Record& record : batch.records) {
    committed_.Apply(record);
    const v1::Event& event = record.event();
    if (event.has_left() || event.has_removed() || event.has_joined() || event.has_host_changed())
      CountSeat(event.player().id());
    if (event.has_room_created()) context_.directory.MarkStored(id_);
    if (event.has_room_created() || event.has_room_closed()) LogOpenedOrClosed(committed_, event);
    if (event.has_match_started()) context_.directory.SetWaitingQuickMatch(id_, false);
  }
  if (committed_.closed()) {
    Unregister(context_, id_);
    if (const std::string& code = committed_.origin.arrangement.tournament(); !code.empty())
      effects.emplace_back(std::bind_front(context_.on_tournament_room_closed, code));
  }
  WakeBots();
  // Answers go first, so that a play session can send a move's result with its update.
  effects.emplace_back([answers = std::move(batch.answers)]() mutable {
    for (auto& [answer, outcome] : answers) answer(std::move(outcome));
  });
  feed_.Publish(batch.records, Now(), effects);
}

void LiveRoom::RollBack(const Batch& failed, Effects& effects) {
  const Batch later = std::exchange(next_batch_, {});
  ahead_.reset();
  for (const Batch* batch : {&failed, &later}) {
    Withdraw(batch->records);
    for (const auto& waiting : batch->answers) {
      effects.emplace_back([answer = waiting.first] { answer(StorageFailed()); });
    }
  }
  if (committed_.revision == 0) {
    Unregister(context_, id_);
  }
  retry_at_ = Now().server + std::chrono::seconds(1);
  WakeBy(retry_at_);
}

// Undoes what was done outside the room for records that will not be stored.
void LiveRoom::Withdraw(std::span<const Record> records) {
  for (const Record& record : records) {
    context_.idempotency.Withdraw(id_, record);
    if (record.event().has_joined()) CountSeat(record.event().player().id());
  }
}

// The directory counts a seat from the moment that it is taken until its loss is committed.
void LiveRoom::CountSeat(const std::string& player) {
  const auto holds = [&](const room::State& state) {
    return state.SeatOf(player) != nullptr || (state.host.id() == player && state.IsMember(player));
  };
  const v1::Player* member = uncommitted().Member(player);
  if (member != nullptr && IsBot(*member)) return;
  holds(committed_) || holds(uncommitted()) ? context_.directory.Seat(id_, player)
                                            : context_.directory.Unseat(id_, player);
}

void LiveRoom::Tick(Effects& effects) {
  const Feed::Now now = Now();
  feed_.SendDue(now, effects);
  if (uncommitted().revision == 0 || uncommitted().closed()) return;
  if (!appending_ && next_batch_.records.empty() && now.room - committed_.clock > kQuietAfter)
    ahead_.reset();
  if (!feed_.empty()) last_activity_ = now.server;
  int factor = uncommitted().in_match() ? uncommitted().rules().idle_factor : 1;
  if (uncommitted().in_round() && uncommitted().game->LongRunning())
    factor = kLongRunningIdleFactor;
  const Time idle_at =
      last_activity_ + (factor * std::chrono::seconds(context_.limits->idle_seconds));
  if (now.server >= idle_at) {
    Checked(
        [&] { ApplyUncommitted(room::Closing(uncommitted(), v1::CLOSE_REASON_IDLE), now.room); });
    return;
  }
  Checked([&] {
    ApplyUncommitted(presence_.Review(uncommitted(), feed_, now.server), now.room);
    RunDueSteps(now.room);
  });
  WakeBy(std::min(
      {idle_at, presence_.NextReview(uncommitted(), now.server), feed_.NextHeartbeat(now.server)}));
}

void LiveRoom::WakeBots() {
  if (!bots_ && std::ranges::any_of(committed_.seats, IsBot, &room::Seat::player)) {
    bots_ = std::make_shared<Bots>(context_, weak_from_this());
  }
  if (bots_) bots_->Wake();
}

// Timers cannot be cancelled, so one that has been replaced by an earlier one does nothing.
void LiveRoom::WakeBy(Time when) {
  when = std::max(when, retry_at_);
  if (wake_at_ && *wake_at_ <= when) return;
  wake_at_ = when;
  context_.clock.At(when, [weak = weak_from_this(), when] {
    const auto self = weak.lock();
    if (!self) return;
    self->Locked([&](Effects& effects) {
      if (self->wake_at_ != when) return;
      self->wake_at_.reset();
      self->Tick(effects);
    });
  });
}

}  // namespace parlour
