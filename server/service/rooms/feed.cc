#include "server/service/rooms/feed.h"

#include <algorithm>

#include "server/games/wire.h"
#include "server/room/audience.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

// Well under the 4 MiB that gRPC clients accept by default.
constexpr std::size_t kFullUpdateBytes = std::size_t{512} * 1024;
constexpr std::int64_t kCatchUpEvents = 500;

// A burst of events can briefly put a healthy watcher far behind. So a stream is ended only if its
// write has also been stuck for this long.
constexpr Time kSlowWrite = std::chrono::seconds(2);

std::string AsUpdate(const v1::Event& event) {
  std::string bytes;
  AppendMessageField(v1::WatchRoomResponse::kEventsFieldNumber, {event.SerializeAsString()}, bytes);
  return bytes;
}

}  // namespace

struct Feed::Cursor {
  std::shared_ptr<Watcher> watcher;  // Null once the stream has ended.
  std::string viewer;
  std::size_t token_id = 0;
  bool events_only = false;
  std::int64_t sent = 0;
  bool writing = true;
  bool loading = false;
  std::optional<Time> wrote_at;
  std::int64_t head_at_write = 0;
  std::optional<std::int64_t> last;  // The stream ends after this revision.
  bool removed = false;
};

Feed::Handle Feed::Add(std::shared_ptr<Watcher> watcher, std::string viewer, std::size_t token_id,
                       std::int64_t after, bool events_only) {
  return cursors_.emplace_back(std::make_shared<Cursor>(Cursor{.watcher = std::move(watcher),
                                                               .viewer = std::move(viewer),
                                                               .token_id = token_id,
                                                               .events_only = events_only,
                                                               .sent = after}));
}

void Feed::Remove(const Handle& cursor) {
  cursor->watcher.reset();
  Prune();
}

Deadline Feed::Ready(const Handle& cursor, Now now, Effects& effects) {
  if (!cursor->watcher) return std::nullopt;
  cursor->writing = false;
  SendDue(cursor, now, effects);
  if (!cursor->watcher) Prune();
  if (!cursor->watcher || cursor->writing || cursor->loading) return std::nullopt;
  return HeartbeatAt(cursor->wrote_at.value_or(now.server));
}

Result<Feed::Page> Feed::ReadPage(Journal& journal, const std::string& room,
                                  const PageRequest& request) {
  Page page{.last = request.after};
  const auto append = [&](const Record& record) {
    if (page.bytes.size() >= kFullUpdateBytes) return;
    page.bytes += AsUpdate(room::Project(record, request.viewer, request.names));
    ++page.last;
  };
  PARLOUR_TRY(journal.Scan(room, request.after,
                           static_cast<int>(std::min(request.last - request.after, kCatchUpEvents)),
                           append));
  if (page.bytes.empty()) return Refuse(reason::kRoomNotFound, "The room's history has expired.");
  return page;
}

void Feed::Loaded(const Handle& cursor, Result<Page> page, Now now, Effects& effects) {
  if (!cursor->watcher) return;
  cursor->loading = false;
  if (page) {
    Send(*cursor, *std::move(page), now, effects);
  } else {
    End(*cursor, page.error(), effects);
    Prune();
  }
}

void Feed::Publish(std::span<const Record> records, Now now, Effects& effects) {
  if (cursors_.empty()) return;
  // A watcher who is behind then reads from the journal, and gets the new names.
  const auto changes_a_name = [](const Record& record) {
    return record.event().has_renamed() || record.event().has_removed();
  };
  if (std::ranges::any_of(records, changes_a_name)) recent_.clear();
  for (const Record& record : records) {
    recent_.push_back(Encode(record));
    const v1::Event& event = record.event();
    if (!event.has_left() && !event.has_removed()) continue;
    for (const Handle& cursor : cursors_) {
      if (cursor->viewer != event.player().id() || cursor->last) continue;
      cursor->last = event.revision();
      cursor->removed = event.has_removed();
    }
  }
  SendDue(now, effects);
}

void Feed::SendDue(Now now, Effects& effects) {
  effects.reserve(effects.size() + cursors_.size());
  for (const Handle& cursor : cursors_) SendDue(cursor, now, effects);
  Prune();
}

Time Feed::NextHeartbeat(Time now) const {
  Time next = HeartbeatAt(now);
  for (const Handle& cursor : cursors_) {
    const std::optional<Time> wrote_at = cursor->wrote_at;
    if (!cursor->writing && !cursor->loading && wrote_at)
      next = std::min(next, HeartbeatAt(*wrote_at));
  }
  return next;
}

void Feed::EndAll(const Refusal& refusal, const std::string& player, Effects& effects,
                  const TokenFilter& only) {
  for (const Handle& cursor : cursors_) {
    if ((player.empty() || cursor->viewer == player) && (!only || only(cursor->token_id)))
      End(*cursor, refusal, effects);
  }
  Prune();
}

void Feed::EndRefused(const std::function<Result<>(const std::string&)>& check, Effects& effects) {
  for (const Handle& cursor : cursors_) {
    if (cursor->last) continue;
    if (const Result<> allowed = check(cursor->viewer); !allowed) End(*cursor, allowed, effects);
  }
  Prune();
}

bool Feed::IsWatchedBy(const std::string& player) const {
  return std::ranges::find(cursors_, player, &Cursor::viewer) != cursors_.end();
}

std::set<std::string> Feed::Viewers() const {
  std::set<std::string> viewers;
  for (const Handle& cursor : cursors_) viewers.insert(cursor->viewer);
  return viewers;
}

int Feed::CountOnlookers(const room::State& room, const std::string& except) const {
  return static_cast<int>(std::ranges::count_if(cursors_, [&](const Handle& cursor) {
    return cursor->viewer != except && !room.IsMember(cursor->viewer);
  }));
}

Feed::EncodedEvent Feed::Encode(const Record& record) const {
  EncodedEvent encoded{.revision = record.event().revision(),
                       .open = AsUpdate(room::Project(record, "", state_.order.names))};
  if (record.hidden().has_own()) {
    encoded.player = record.event().player().id();
    encoded.own = AsUpdate(room::Project(record, encoded.player, state_.order.names));
  }
  return encoded;
}

// On a whole second, so that an idle server sends its heartbeats in batches.
Time Feed::HeartbeatAt(Time wrote_at) {
  return std::chrono::floor<std::chrono::seconds>(wrote_at + kHeartbeat);
}

void Feed::End(Cursor& cursor, Result<> how, Effects& effects) {
  effects.emplace_back(
      [watcher = std::move(cursor.watcher), how = std::move(how)] { watcher->End(how); });
}

void Feed::SendDue(const Handle& handle, Now now, Effects& effects) {
  Cursor& cursor = *handle;
  if (cursor.loading) return;
  if (cursor.writing) {
    if (cursor.wrote_at && now.server >= *cursor.wrote_at + kSlowWrite &&
        state_.revision - cursor.head_at_write > backlog_) {
      metrics::CountWatcherCutOff();
      End(cursor, Ok{}, effects);
    }
    return;
  }
  const std::int64_t last = cursor.last.value_or(state_.revision);
  if (cursor.wrote_at && cursor.sent == last) {
    if (cursor.last || state_.closed()) {
      End(cursor, cursor.removed ? Result<>(room::Removed()) : Ok{}, effects);
      return;
    }
    if (now.server < HeartbeatAt(*cursor.wrote_at)) return;
  }
  if (cursor.sent == last || (!recent_.empty() && recent_.front().revision <= cursor.sent + 1)) {
    Send(cursor, RecentPage(cursor, last), now, effects);
    return;
  }
  cursor.loading = true;
  effects.emplace_back([this, request = PageRequest{handle, cursor.viewer, cursor.sent, last,
                                                    state_.order.names}] { load_(request); });
}

Feed::Page Feed::RecentPage(const Cursor& cursor, std::int64_t last) const {
  Page page{.last = cursor.sent};
  for (; page.last < last && page.bytes.size() < kFullUpdateBytes; ++page.last) {
    const EncodedEvent& encoded = recent_[page.last + 1 - recent_.front().revision];
    page.bytes += encoded.player == cursor.viewer ? encoded.own : encoded.open;
  }
  return page;
}

void Feed::Send(Cursor& cursor, Page page, Now now, Effects& effects) {
  v1::WatchRoomResponse revision;
  revision.set_revision(page.last);
  AppendFields(revision, page.bytes);
  // A player who has left gets no view of what happened afterwards.
  if (!cursor.events_only && cursor.last.value_or(state_.revision) == state_.revision) {
    if (!views_ || views_->revision() != state_.revision) views_.emplace(state_);
    views_->Append(v1::WatchRoomResponse::kRoomFieldNumber, state_, cursor.viewer, now.room,
                   page.bytes);
  }
  cursor.sent = page.last;
  cursor.writing = true;
  cursor.wrote_at = now.server;
  cursor.head_at_write = state_.revision;
  effects.emplace_back([watcher = cursor.watcher, page = std::move(page)]() mutable {
    watcher->Send(std::move(page.bytes), page.last);
  });
}

void Feed::Prune() {
  std::erase_if(cursors_, [](const Handle& cursor) { return !cursor->watcher; });
  std::int64_t unneeded = state_.revision;
  for (const Handle& cursor : cursors_) unneeded = std::min(unneeded, cursor->sent);
  unneeded = std::max(unneeded, state_.revision - backlog_);
  recent_.erase(recent_.begin(),
                std::ranges::upper_bound(recent_, unneeded, {}, &EncodedEvent::revision));
  constexpr std::size_t kUsualBurst = 64;
  if (recent_.empty() && recent_.capacity() > kUsualBurst) recent_.shrink_to_fit();
}

}  // namespace parlour
