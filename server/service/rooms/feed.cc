#include "server/service/rooms/feed.h"

#include <algorithm>

#include "server/room/commands.h"
#include "server/room/view.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

// Well under the 4 MiB that gRPC clients accept by default.
constexpr std::size_t kFullUpdateBytes = std::size_t{512} * 1024;
constexpr int kCatchUpEvents = 500;

// A burst of events can briefly put a healthy watcher far behind. So a stream is ended only if its
// write has also been stuck for this long.
constexpr Time kSlowWrite = std::chrono::seconds(2);

std::string AsUpdate(v1::Event event) {
  v1::WatchRoomResponse update;
  *update.add_events() = std::move(event);
  return update.SerializeAsString();
}

}  // namespace

void Feed::Add(std::shared_ptr<Watcher> watcher, std::string viewer, std::int64_t after,
               bool events_only) {
  cursors_.push_back({.watcher = std::move(watcher),
                      .viewer = std::move(viewer),
                      .events_only = events_only,
                      .sent = after});
}

void Feed::Remove(const Watcher& watcher) {
  std::erase_if(cursors_, [&](const Cursor& cursor) { return cursor.watcher.get() == &watcher; });
  Prune();
}

Deadline Feed::Ready(const Watcher& watcher, Now now, Effects& effects) {
  const auto cursor = std::ranges::find_if(
      cursors_, [&](const Cursor& each) { return each.watcher.get() == &watcher; });
  if (cursor == cursors_.end()) return std::nullopt;
  cursor->writing = false;
  SendDue(*cursor, now, effects);
  if (cursor->watcher && !cursor->writing) return HeartbeatAt(*cursor->wrote_at);
  Prune();
  return std::nullopt;
}

void Feed::Publish(std::span<const Record> records, Now now, Effects& effects) {
  if (cursors_.empty()) return;
  for (const Record& record : records) {
    recent_.push_back(Encode(record));
    const v1::Event& event = record.event();
    if (!event.has_left() && !event.has_removed()) continue;
    for (Cursor& cursor : cursors_) {
      if (cursor.viewer != event.player().id() || cursor.last) continue;
      cursor.last = event.revision();
      if (event.has_removed()) cursor.ending = room::Removed();
    }
  }
  SendDue(now, effects);
}

void Feed::SendDue(Now now, Effects& effects) {
  for (Cursor& cursor : cursors_) SendDue(cursor, now, effects);
  Prune();
}

Time Feed::NextHeartbeat(Time now) const {
  Time next = HeartbeatAt(now);
  for (const Cursor& cursor : cursors_) {
    if (!cursor.writing && cursor.wrote_at) next = std::min(next, HeartbeatAt(*cursor.wrote_at));
  }
  return next;
}

void Feed::EndAll(const Refusal& refusal, Effects& effects) {
  for (Cursor& cursor : cursors_) End(cursor, refusal, effects);
  Prune();
}

bool Feed::IsWatchedBy(const std::string& player) const {
  return std::ranges::find(cursors_, player, &Cursor::viewer) != cursors_.end();
}

int Feed::CountOnlookers(const room::State& room, const std::string& except) const {
  return static_cast<int>(std::ranges::count_if(cursors_, [&](const Cursor& cursor) {
    return cursor.viewer != except && !room.IsMember(cursor.viewer);
  }));
}

Feed::EncodedEvent Feed::Encode(const Record& record) {
  EncodedEvent encoded{.revision = record.event().revision(),
                       .open = AsUpdate(room::Project(record, ""))};
  if (record.hidden().has_own()) {
    encoded.player = record.event().player().id();
    encoded.own = AsUpdate(room::Project(record, encoded.player));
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

void Feed::SendDue(Cursor& cursor, Now now, Effects& effects) {
  if (cursor.writing) {
    if (cursor.wrote_at && now.server >= *cursor.wrote_at + kSlowWrite &&
        state_.revision - cursor.head_at_write > backlog_) {
      metrics::CountWatcherCutOff();
      End(cursor, Ok{}, effects);
    }
    return;
  }
  if (cursor.wrote_at && cursor.sent == cursor.last.value_or(state_.revision)) {
    if (cursor.last || state_.closed()) {
      End(cursor, cursor.ending, effects);
      return;
    }
    if (now.server < HeartbeatAt(*cursor.wrote_at)) return;
  }
  auto update = NextUpdate(cursor, now.room);
  if (!update) {
    End(cursor, update.error(), effects);
    return;
  }
  cursor.writing = true;
  cursor.wrote_at = now.server;
  cursor.head_at_write = state_.revision;
  effects.emplace_back([watcher = cursor.watcher, bytes = *std::move(update),
                        sent = cursor.sent]() mutable { watcher->Send(std::move(bytes), sent); });
}

Result<std::string> Feed::NextUpdate(Cursor& cursor, Time room_now) {
  const std::int64_t last = cursor.last.value_or(state_.revision);
  std::string bytes;
  const auto has_room = [&] { return cursor.sent < last && bytes.size() < kFullUpdateBytes; };
  if (!recent_.empty() && recent_.front().revision <= cursor.sent + 1) {
    for (; has_room(); ++cursor.sent) {
      const EncodedEvent& encoded = recent_[cursor.sent + 1 - recent_.front().revision];
      bytes += encoded.player == cursor.viewer ? encoded.own : encoded.open;
    }
  } else if (has_room()) {
    const auto records = journal_.Read(state_.id, cursor.sent, kCatchUpEvents);
    PARLOUR_TRY(records);
    if (records->empty()) return Refuse(reason::kRoomNotFound, "The room's history has expired.");
    for (auto record = records->begin(); record != records->end() && has_room(); ++record) {
      bytes += AsUpdate(room::Project(*record, cursor.viewer));
      ++cursor.sent;
    }
  }
  v1::WatchRoomResponse rest;
  rest.set_revision(cursor.sent);
  // A player who has left gets no view of what happened afterwards.
  if (!cursor.events_only && last == state_.revision) {
    *rest.mutable_room() = room::View(state_, cursor.viewer, room_now);
  }
  static_cast<void>(rest.AppendToString(&bytes));  // Fails only past 2 GB.
  return bytes;
}

void Feed::Prune() {
  std::erase_if(cursors_, [](const Cursor& cursor) { return !cursor.watcher; });
  std::int64_t sent_to_all = state_.revision;
  for (const Cursor& cursor : cursors_) sent_to_all = std::min(sent_to_all, cursor.sent);
  while (!recent_.empty() &&
         (recent_.front().revision <= sent_to_all || std::ssize(recent_) > backlog_)) {
    recent_.pop_front();
  }
}

}  // namespace parlour
