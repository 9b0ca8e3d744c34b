#include "server/store/memory_journal.h"

#include <algorithm>

namespace parlour {

void MemoryJournal::Append(const std::string& room, std::int64_t after,
                           std::shared_ptr<const Records> records, Done done) {
  const std::scoped_lock lock(mutex_);
  Records& kept = rooms_[room];
  const bool follows = std::ssize(kept) == after;
  if (follows) kept.insert(kept.end(), records->begin(), records->end());
  clock_.At(clock_.Now(), [follows, done = std::move(done)] { done(follows); });
}

Result<Records> MemoryJournal::Read(const std::string& room, std::int64_t after, int limit) {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(room);
  if (found == rooms_.end() || after >= std::ssize(found->second)) return Records();
  const Records& kept = found->second;
  return Records(kept.begin() + after, kept.begin() + std::min(after + limit, std::ssize(kept)));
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

}  // namespace parlour
