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

// One burst can outrun a healthy watcher for a moment, so being behind is not enough to be cut off.
constexpr Time kSlowWrite = std::chrono::seconds(2);

std::string AsUpdate(v1::Event event) {
  v1::WatchRoomResponse update;
  *update.add_events() = std::move(event);
  return update.SerializeAsString();
}

}  // namespace

void Feed::Add(std::shared_ptr<Watcher> watcher, std::string viewer, std::int64_t after,
               bool events_only) {
  followers_.push_back({.watcher = std::move(watcher),
                        .viewer = std::move(viewer),
                        .events_only = events_only,
                        .sent = after});
}

void Feed::Remove(const Watcher& watcher) {
  std::erase_if(followers_,
                [&](const Follower& follower) { return follower.watcher.get() == &watcher; });
  Tidy();
}

Deadline Feed::Ready(const Watcher& watcher, Now now, Effects& effects) {
  const auto follower = std::ranges::find_if(
      followers_, [&](const Follower& each) { return each.watcher.get() == &watcher; });
  if (follower == followers_.end()) return std::nullopt;
  follower->writing = false;
  Pump(*follower, now, effects);
  if (follower->watcher && !follower->writing) return HeartbeatAt(*follower->wrote_at);
  Tidy();
  return std::nullopt;
}

void Feed::Publish(std::span<const Record> records, Now now, Effects& effects) {
  if (followers_.empty()) return;
  for (const Record& record : records) {
    recent_.push_back(Encode(record));
    const v1::Event& event = record.event();
    if (!event.has_left() && !event.has_removed()) continue;
    for (Follower& follower : followers_) {
      if (follower.viewer != event.player().id() || follower.last) continue;
      follower.last = event.revision();
      if (event.has_removed()) follower.ending = room::Removed();
    }
  }
  Pump(now, effects);
}

void Feed::Pump(Now now, Effects& effects) {
  for (Follower& follower : followers_) Pump(follower, now, effects);
  Tidy();
}

Time Feed::NextHeartbeat(Time now) const {
  Time next = HeartbeatAt(now);
  for (const Follower& follower : followers_) {
    if (!follower.writing && follower.wrote_at)
      next = std::min(next, HeartbeatAt(*follower.wrote_at));
  }
  return next;
}

void Feed::EndAll(const Refusal& refusal, Effects& effects) {
  for (Follower& follower : followers_) End(follower, refusal, effects);
  Tidy();
}

bool Feed::IsWatchedBy(const std::string& player) const {
  return std::ranges::find(followers_, player, &Follower::viewer) != followers_.end();
}

int Feed::Onlookers() const {
  return static_cast<int>(std::ranges::count_if(
      followers_, [&](const Follower& follower) { return !state_.IsMember(follower.viewer); }));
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

void Feed::End(Follower& follower, Result<> how, Effects& effects) {
  effects.emplace_back(
      [watcher = std::move(follower.watcher), how = std::move(how)] { watcher->End(how); });
}

void Feed::Pump(Follower& follower, Now now, Effects& effects) {
  if (follower.writing) {
    if (follower.wrote_at && now.host >= *follower.wrote_at + kSlowWrite &&
        state_.revision - follower.head_at_write > backlog_) {
      metrics::CountWatcherCutOff();
      End(follower, Ok{}, effects);
    }
    return;
  }
  if (follower.wrote_at && follower.sent == follower.last.value_or(state_.revision)) {
    if (follower.last || state_.closed()) {
      End(follower, follower.ending, effects);
      return;
    }
    if (now.host < HeartbeatAt(*follower.wrote_at)) return;
  }
  auto update = NextUpdate(follower, now.room);
  if (!update) {
    End(follower, update.error(), effects);
    return;
  }
  follower.writing = true;
  follower.wrote_at = now.host;
  follower.head_at_write = state_.revision;
  effects.emplace_back([watcher = follower.watcher, bytes = *std::move(update)]() mutable {
    watcher->Send(std::move(bytes));
  });
}

Result<std::string> Feed::NextUpdate(Follower& follower, Time room_now) {
  const std::int64_t last = follower.last.value_or(state_.revision);
  std::string bytes;
  const auto has_room = [&] { return follower.sent < last && bytes.size() < kFullUpdateBytes; };
  if (!recent_.empty() && recent_.front().revision <= follower.sent + 1) {
    for (; has_room(); ++follower.sent) {
      const EncodedEvent& encoded = recent_[follower.sent + 1 - recent_.front().revision];
      bytes += encoded.player == follower.viewer ? encoded.own : encoded.open;
    }
  } else if (has_room()) {
    const auto records = journal_.Read(state_.id, follower.sent, kCatchUpEvents);
    PARLOUR_TRY(records);
    if (records->empty()) return Refuse(reason::kRoomNotFound, "The room's history has expired.");
    for (auto record = records->begin(); record != records->end() && has_room(); ++record) {
      bytes += AsUpdate(room::Project(*record, follower.viewer));
      ++follower.sent;
    }
  }
  v1::WatchRoomResponse rest;
  rest.set_revision(follower.sent);
  // One who has left may not see how the room went on.
  if (!follower.events_only && last == state_.revision) {
    *rest.mutable_room() = room::View(state_, follower.viewer, room_now);
  }
  static_cast<void>(rest.AppendToString(&bytes));  // Fails only past 2 GB.
  return bytes;
}

void Feed::Tidy() {
  std::erase_if(followers_, [](const Follower& follower) { return !follower.watcher; });
  std::int64_t sent_to_all = state_.revision;
  for (const Follower& follower : followers_) sent_to_all = std::min(sent_to_all, follower.sent);
  while (!recent_.empty() &&
         (recent_.front().revision <= sent_to_all || std::ssize(recent_) > backlog_)) {
    recent_.pop_front();
  }
}

}  // namespace parlour
