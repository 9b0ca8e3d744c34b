#include "server/service/rooms/room_loader.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "server/room/invariants.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

constexpr int kReplayPage = 4'096;
constexpr std::size_t kClosedRoomsKept = 16;

Result<room::State> Replay(Journal& journal, const std::string& id,
                           const std::function<void(const Record&)>& also = {}) {
  room::State state;
  bool foreign = false;  // A damaged link can lead to another room's records.
  const auto apply = [&](const Record& record) {
    foreign = foreign || (state.revision == 0 && record.event().room_created().id() != id);
    if (foreign) return;
    state.Apply(record);
    if (also) also(record);
  };
  for (std::int64_t after = 0; state.revision == after; after += kReplayPage) {
    PARLOUR_TRY(journal.Scan(id, after, kReplayPage, apply));
  }
  if (foreign) return RoomDamaged();
  return state;
}

bool IsDamaged(const Result<room::State>& live_room) {
  if (!live_room) return live_room.error().reason == reason::kRoomDamaged;
  return live_room->revision == 0 || !room::BrokenInvariant(*live_room).empty();
}

// Uses several threads when there are many rooms.
std::vector<Result<room::State>> ReplayAll(RoomContext& context,
                                           const std::vector<std::string>& ids) {
  constexpr std::size_t kRoomsForAThread = 200;
  std::vector<Result<room::State>> states(ids.size(), room::State());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::int64_t> unreadable = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < ids.size(); at = next++) {
      states[at] = Replay(context.journal, ids[at], [&](const Record& record) {
        context.idempotency.Add(ids[at], record);
        if (!record.sealed().empty()) ++unreadable;
      });
    }
  };
  const auto threads =
      std::min<std::size_t>(std::thread::hardware_concurrency(), ids.size() / kRoomsForAThread);
  std::vector<std::jthread> others;
  while (others.size() + 1 < threads) others.emplace_back(work);
  work();
  others.clear();
  if (unreadable > 0) {
    log::Warning(
        "Some records of live rooms were encrypted with a different key file, and cannot be read. "
        "A round in play that needs them will not count.",
        {{"records", unreadable.load()}});
  }
  return states;
}

}  // namespace

Result<> RoomLoader::LoadLiveRooms() {
  const auto ids = context_.journal.LiveRooms();
  PARLOUR_TRY(ids);
  auto states = ReplayAll(context_, *ids);
  int damaged = 0;
  for (std::size_t at = 0; at < states.size(); ++at) {
    if (!IsDamaged(states[at])) {
      PARLOUR_TRY(states[at]);
      continue;
    }
    log::Error("A live room is damaged, and is set aside. The other rooms are served.",
               {{"room", std::string_view((*ids)[at]).substr(0, 8)}});
    context_.idempotency.ForgetRoom((*ids)[at]);
    ++damaged;
  }
  metrics::SetDamagedRooms(damaged);
  std::erase_if(states, IsDamaged);
  // The rooms' clocks start only after all are loaded, so that players lose no time to loading.
  for (auto& loaded : states) {
    const auto room = std::make_shared<LiveRoom>(context_, std::exchange(*loaded, {}));
    room->Read([&](const room::State& state) {
      context_.directory.Add(state.id, {room, state.code, room->group(), state.origin.is_private,
                                        state.rules().listed_for_organisers});
      context_.directory.MarkStored(state.id);
      context_.directory.SetWaitingQuickMatch(state.id, state.awaits_second_seat());
      if (state.IsMember(state.host.id())) context_.directory.Seat(state.id, state.host.id());
      for (const room::Seat& seat : state.seats)
        context_.directory.Seat(state.id, seat.player.id());
    });
    room->Resume();
  }
  return Ok{};
}

std::shared_ptr<LiveRoom> RoomLoader::CachedClosed(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::ranges::find(closed_rooms_, id, &LiveRoom::id);
  return known == closed_rooms_.end() ? nullptr : *known;
}

Result<std::shared_ptr<LiveRoom>> RoomLoader::LoadClosed(const std::string& id) {
  // A move that closed the room may be repeated by a client that never had its answer.
  auto answers = std::make_unique<IdempotencyCache>();
  auto state =
      Replay(context_.journal, id, [&](const Record& record) { answers->Add(id, record); });
  PARLOUR_TRY(state);
  if (!state->closed()) return std::shared_ptr<LiveRoom>();
  auto room = std::make_shared<LiveRoom>(context_, *state, std::move(answers));
  const std::scoped_lock lock(mutex_);
  if (closed_rooms_.size() == kClosedRoomsKept) closed_rooms_.pop_front();
  return closed_rooms_.emplace_back(std::move(room));
}

void RoomLoader::Prune() {
  const Limits& limits = *context_.limits;
  if (const int days = limits.retention_days > 0 ? limits.retention_days : limits.history_days;
      days > 0) {
    context_.journal.Expire(context_.clock.UnixTime() - std::chrono::days(days));
  }
  EmptyCache();
}

void RoomLoader::EmptyCache() {
  const std::scoped_lock lock(mutex_);
  closed_rooms_.clear();
}

}  // namespace parlour
