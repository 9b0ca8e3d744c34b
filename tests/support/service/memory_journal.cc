#include "tests/support/service/memory_journal.h"

#include <algorithm>

namespace parlour::test {

void MemoryJournal::Append(const std::string& room, std::int64_t after, Take take, Done done) {
  clock_.At(clock_.Now(), [this, room, after, take = std::move(take), done = std::move(done)] {
    const Records& records = take();
    std::unique_lock lock(mutex_);
    Records& kept = rooms_[room];
    const bool follows = std::ssize(kept) == after;
    if (follows) kept.insert(kept.end(), records.begin(), records.end());
    lock.unlock();
    done(follows);
  });
}

Result<> MemoryJournal::Scan(const std::string& room, std::int64_t after, int limit,
                             const std::function<void(const Record&)>& each) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) return Ok{};
  const Records& kept = found->second;
  for (auto at = after; at < std::ssize(kept) && at - after < limit; ++at) each(kept[at]);
  return Ok{};
}

void MemoryJournal::Expire(Time closed_before) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(rooms_, [&](const auto& room) {
    return !room.second.empty() && room.second.back().event().has_room_closed() &&
           room.second.back().event().unix_time_ms() < closed_before.count();
  });
}

Result<std::vector<std::string>> MemoryJournal::LiveRooms() {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> ids;
  for (const auto& [id, records] : rooms_) {
    if (!records.empty() && !records.back().event().has_room_closed()) ids.push_back(id);
  }
  return ids;
}

void MemoryJournal::AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) {
  const std::scoped_lock lock(mutex_);
  players_[token_hash] = player;
  clock_.At(clock_.Now(), [done = std::move(done)] { done(true); });
}

Result<std::optional<v1::Player>> MemoryJournal::FindPlayer(const std::string& token_hash) {
  const std::scoped_lock lock(mutex_);
  const auto found = players_.find(token_hash);
  return found == players_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace parlour::test
