#include "server/service/rooms/live_room.h"

#include "server/room/commands.h"
#include "server/room/steps.h"
#include "server/room/view.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

// A day, for a game that is meant to be left and come back to, where others get an hour.
constexpr int kLongRunningIdleFactor = 24;

Refusal NeverOpened() { return Refuse(reason::kRoomNotFound, "There is no such room."); }

// A code or a whole id would let the log's reader into a private room.
void LogOpenedOrClosed(const room::State& state, const v1::Event& event) {
  const log::Field room{"room", std::string_view(state.id).substr(0, 8)};
  if (event.has_room_closed()) {
    log::Info("A room closed.", {room, {"cause", event.room_closed().cause()}});
  } else {
    log::Info("A room opened.", {room, {"code", state.is_private ? "private" : state.code}});
  }
}

void Retire(RoomContext& context, const std::string& room) {
  context.directory.Remove(room);
  context.idempotency.ForgetRoom(room);
}

}  // namespace

LiveRoom::LiveRoom(RoomContext& context, room::State state)
    : context_(context),
      id_(state.id),
      clock_offset_(context.clock.Now() - state.clock),
      committed_(std::move(state)),
      ahead_(committed_),
      feed_(context.journal, committed_, context.limits.watcher_backlog),
      presence_(std::chrono::seconds(context.limits.grace_seconds)),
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

void LiveRoom::Resume() {
  Locked([&](Effects& effects) {
    Tick(effects);
    NudgeBots();
  });
}

void LiveRoom::Open(const std::string& caller, const RequestKey& key, Decision creation,
                    Answer answer) {
  Locked([&](Effects& effects) {
    gathering_.answers.emplace_back(std::move(answer),
                                    Accept(caller, key, std::move(creation), Now().room));
    Tick(effects);
  });
}

void LiveRoom::Act(const v1::Player& player, const RequestKey& key, const Command& command,
                   Answer answer) {
  Locked([&](Effects& effects) {
    auto outcome = Run(player, key, command);
    if (!gathering_.records.empty()) {
      gathering_.answers.emplace_back(std::move(answer), std::move(outcome));
    } else if (in_flight_) {
      in_flight_->answers.emplace_back(std::move(answer), std::move(outcome));
    } else {
      effects.emplace_back([&answer, outcome = std::move(outcome)] { answer(outcome); });
    }
  });
}

Result<> LiveRoom::Visit(const v1::Player& player) {
  Result<> outcome = Ok{};
  Locked([&](Effects& /*effects*/) {
    outcome = committed_.revision == 0 ? NeverOpened() : room::CheckMayRead(committed_, player);
    if (outcome) Hear(player, Now());
  });
  return outcome;
}

Result<v1::Room> LiveRoom::View(const v1::Player& viewer) {
  const std::scoped_lock lock(mutex_);
  PARLOUR_TRY(room::CheckMayRead(committed_, viewer));
  return room::View(committed_, viewer.id(), Now().room);
}

Result<> LiveRoom::Follow(std::shared_ptr<Watcher> watcher, const v1::Player& player,
                          const v1::WatchRoomRequest& request) {
  const std::scoped_lock lock(mutex_);
  PARLOUR_TRY(room::CheckMayRead(committed_, player));
  const auto after = request.has_after_revision() ? request.after_revision() : committed_.revision;
  PARLOUR_TRY(CheckAfterRevision(after, committed_.revision));
  if (!committed_.IsMember(player.id())) {
    PARLOUR_TRY(room::CheckRoomToWatch(committed_, feed_.Onlookers(), context_.limits.spectators));
  }
  feed_.Add(std::move(watcher), player.id(), after, request.events_only());
  return Ok{};
}

void LiveRoom::Ready(const Watcher& watcher) {
  Locked([&](Effects& effects) {
    if (const Deadline heartbeat = feed_.Ready(watcher, Now(), effects)) WakeBy(*heartbeat);
  });
}

void LiveRoom::Unfollow(const Watcher& watcher, const std::string& player) {
  const std::scoped_lock lock(mutex_);
  feed_.Remove(watcher);
  last_activity_ = Now().host;
  presence_.StreamClosed(player, last_activity_);
  WakeBy(presence_.NextReview(last_activity_));
}

void LiveRoom::EndStreams(const Refusal& refusal) {
  Locked([&](Effects& effects) { feed_.EndAll(refusal, effects); });
}

Feed::Now LiveRoom::Now() const {
  const Time host = context_.clock.Now();
  return {.host = host, .room = host - clock_offset_};
}

Result<v1::SubmitMoveResponse> LiveRoom::Run(const v1::Player& player, const RequestKey& key,
                                             const Command& command) {
  if (ahead_.revision == 0) return NeverOpened();
  const Feed::Now now = Now();
  Hear(player, now);
  if (const auto cached = context_.idempotency.Find(player.id(), key.id)) {
    return cached->AnswerTo(id_, key);
  }
  if (Passed(room::NextStepAt(ahead_), now.room)) Settle(now.room);
  if (ahead_.closed()) return Refuse(reason::kRoomClosed, "Room {} has closed.", ahead_.code);
  auto decision = command(ahead_, now.room);
  PARLOUR_TRY(decision);
  return Accept(player.id(), key, *std::move(decision), now.room);
}

v1::SubmitMoveResponse LiveRoom::Accept(const std::string& caller, const RequestKey& key,
                                        Decision decision, Time now) {
  decision.answer.set_revision(ahead_.revision + std::ssize(decision.records));
  if (!key.id.empty() && !decision.records.empty()) {
    Record& record = decision.records.back();
    if (record.event().player().id() != caller) record.set_requested_by(caller);
    record.set_request_id(key.id);
    record.mutable_hidden()->set_fingerprint(key.fingerprint);
    record.mutable_hidden()->set_answer(decision.answer.SerializeAsString());
    context_.idempotency.Add(id_, record);
  }
  Stage(std::move(decision.records), now);
  Settle(now);
  return std::move(decision.answer);
}

void LiveRoom::Hear(const v1::Player& player, Feed::Now now) {
  if (IsBot(player)) return;  // Bots alone keep no room open.
  last_activity_ = now.host;
  Records back = presence_.Heard(ahead_, player.id(), now.host);
  if (back.empty()) return;
  Stage(std::move(back), now.room);
  Settle(now.room);
}

void LiveRoom::Stage(Records records, Time now) {
  for (Record& record : records) {
    record.set_clock_ms(now.count());
    record.mutable_event()->set_revision(ahead_.revision + 1);
    record.mutable_event()->set_unix_time_ms(context_.clock.UnixTime().count());
    ahead_.Apply(record);
    gathering_.records.push_back(std::move(record));
  }
}

void LiveRoom::Settle(Time now) {
  for (Records due; !(due = room::NextSteps(ahead_, now, context_.random)).empty();) {
    Stage(std::move(due), now);
  }
  // A deadline can pass and lead to nothing, as when nobody can take the turn. It must not spin.
  if (const Deadline next = room::NextStepAt(ahead_)) {
    WakeBy((*next > now ? *next : now + std::chrono::seconds(1)) + clock_offset_);
  }
}

// One append is in flight at a time, so what gathers meanwhile is committed and published as one.
void LiveRoom::Flush() {
  if (appending_ || gathering_.records.empty()) return;
  appending_ = true;
  context_.journal.Append(
      id_, committed_.revision, [this]() -> const Records& { return HandOver(); },
      [self = shared_from_this()](bool committed) {
        self->Locked([&](Effects& effects) {
          self->appending_ = false;
          Batch batch = std::exchange(self->in_flight_, std::nullopt).value_or(Batch());
          committed ? self->Commit(std::move(batch), effects) : self->RollBack(batch, effects);
        });
      });
}

const Records& LiveRoom::HandOver() {
  const std::scoped_lock lock(mutex_);
  return in_flight_.emplace(std::exchange(gathering_, {})).records;
}

void LiveRoom::Commit(Batch batch, Effects& effects) {
  for (const Record& record : batch.records) {
    committed_.Apply(record);
    const v1::Event& event = record.event();
    if (event.has_left() || event.has_removed())
      context_.directory.Unseat(id_, event.player().id());
    if (event.has_joined() && !event.joined().spectator()) {
      context_.directory.Seat(id_, event.player().id());
    }
    if (event.has_room_created() || event.has_room_closed()) LogOpenedOrClosed(committed_, event);
    if (event.has_match_started()) context_.directory.SetGathering(id_, false);
  }
  if (committed_.closed()) {
    Retire(context_, id_);
  }
  NudgeBots();
  feed_.Publish(batch.records, Now(), effects);
  effects.emplace_back([answers = std::move(batch.answers)]() mutable {
    for (auto& [answer, outcome] : answers) answer(std::move(outcome));
  });
}

void LiveRoom::RollBack(const Batch& failed, Effects& effects) {
  const Batch later = std::exchange(gathering_, {});
  for (const Batch* batch : {&failed, &later}) {
    for (const Record& record : batch->records) context_.idempotency.Withdraw(id_, record);
    for (const auto& waiting : batch->answers) {
      effects.emplace_back([answer = waiting.first] { answer(StorageFailed()); });
    }
  }
  ahead_ = committed_;
  if (committed_.revision == 0) {
    Retire(context_, id_);
  }
  quiet_until_ = Now().host + std::chrono::seconds(1);
  WakeBy(quiet_until_);
}

void LiveRoom::Tick(Effects& effects) {
  const Feed::Now now = Now();
  feed_.Pump(now, effects);
  if (ahead_.revision == 0 || ahead_.closed()) return;
  if (!feed_.empty()) last_activity_ = now.host;
  const int patience = ahead_.in_round() && ahead_.game->LongRunning() ? kLongRunningIdleFactor : 1;
  const Time idle_at =
      last_activity_ + (patience * std::chrono::seconds(context_.limits.idle_seconds));
  if (now.host >= idle_at) {
    Stage(room::Closing(ahead_, "It stood idle."), now.room);
    return;
  }
  Stage(presence_.Review(ahead_, feed_, now.host), now.room);
  Settle(now.room);
  WakeBy(std::min({idle_at, presence_.NextReview(now.host), feed_.NextHeartbeat(now.host)}));
}

void LiveRoom::NudgeBots() {
  if (!bots_ && std::ranges::any_of(committed_.seats, IsBot, &room::Seat::player)) {
    bots_ = std::make_shared<Bots>(context_, weak_from_this());
  }
  if (bots_) bots_->Nudge();
}

// Timers are never cancelled. One that has been overtaken by an earlier one does nothing.
void LiveRoom::WakeBy(Time when) {
  when = std::max(when, quiet_until_);
  if (wake_at_ && *wake_at_ <= when) return;
  wake_at_ = when;
  context_.clock.At(when, [room = weak_from_this(), when] {
    const auto self = room.lock();
    if (!self) return;
    self->Locked([&](Effects& effects) {
      if (self->wake_at_ != when) return;
      self->wake_at_.reset();
      self->Tick(effects);
    });
  });
}

}  // namespace parlour
