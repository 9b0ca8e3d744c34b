#include "server/service/rooms/directory.h"

#include <limits>

#include "server/telemetry/metrics.h"

namespace parlour {
std::string Directory::FreeCode(Random& random) {
  const std::scoped_lock lock(mutex_);
  std::string code;
  while (code.empty() || by_code_.contains(code)) code = RandomRoomCode(random);
  return code;
}

void Directory::Add(const std::string& id, Entry entry) {
  const std::scoped_lock lock(mutex_);
  const Entry& added = by_id_[id] = std::move(entry);
  by_code_[added.code] = &added;
  metrics::SetRooms(by_id_.size());
}

void Directory::MarkStored(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  by_id_.at(id).stored = true;
}

void Directory::Remove(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto entry = by_id_.find(id);
  if (entry == by_id_.end()) return;
  for (const std::string& player : entry->second.players) DropSeat(player);
  by_code_.erase(entry->second.code);
  waiting_quick_matches_.erase(id);
  by_id_.erase(entry);
  metrics::SetRooms(by_id_.size());
}

void Directory::Seat(const std::string& id, const std::string& player) {
  TrySeat(id, player, std::numeric_limits<int>::max());
}

bool Directory::TrySeat(const std::string& id, const std::string& player, int limit) {
  const std::scoped_lock lock(mutex_);
  std::set<std::string>& players = by_id_.at(id).players;
  if (players.contains(player)) return true;
  int& seats = seats_by_player_[player];
  if (seats >= limit) return false;
  players.insert(player);
  ++seats;
  return true;
}

void Directory::Unseat(const std::string& id, const std::string& player) {
  const std::scoped_lock lock(mutex_);
  if (by_id_.at(id).players.erase(player) > 0) DropSeat(player);
}

void Directory::SetWaitingQuickMatch(const std::string& id, bool waiting) {
  const std::scoped_lock lock(mutex_);
  if (waiting) {
    waiting_quick_matches_.insert(id);
  } else {
    waiting_quick_matches_.erase(id);
  }
}

Directory::Rooms Directory::WaitingQuickMatches() {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (const std::string& id : waiting_quick_matches_) rooms.push_back(by_id_.at(id).room);
  return rooms;
}

Directory::Found Directory::Find(const std::string& name, const std::string& player) {
  const std::scoped_lock lock(mutex_);
  const Entry* entry = nullptr;
  if (IsRoomCode(name)) {
    if (const auto found = by_code_.find(name); found != by_code_.end()) entry = found->second;
  } else if (const auto found = by_id_.find(name); found != by_id_.end()) {
    entry = &found->second;
  }
  return entry == nullptr ? Found()
                          : Found{entry->room, entry->players.contains(player),
                                  entry->group.empty() && !entry->is_private};
}

Directory::Rooms Directory::All() {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (const auto& [code, entry] : by_code_) rooms.push_back(entry->room);
  return rooms;
}

Directory::Rooms Directory::List(const std::string& after_code, std::size_t limit,
                                 const std::function<bool(const Entry&)>& wanted) {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (auto at = by_code_.upper_bound(after_code); at != by_code_.end() && rooms.size() < limit;
       ++at) {
    if (at->second->stored && wanted(*at->second)) rooms.push_back(at->second->room);
  }
  return rooms;
}

Directory::Rooms Directory::SeatedIn(const std::string& player) {
  return List("", SIZE_MAX, [&](const Entry& entry) { return entry.players.contains(player); });
}

Directory::Rooms Directory::OfGroup(const std::string& group) {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (const auto& [code, entry] : by_code_) {
    if (group.empty() ? !entry->group.empty() : entry->group == group) rooms.push_back(entry->room);
  }
  return rooms;
}

int Directory::size() {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(by_id_.size());
}

void Directory::DropSeat(const std::string& player) {
  if (--seats_by_player_[player] == 0) seats_by_player_.erase(player);
}

}  // namespace parlour
