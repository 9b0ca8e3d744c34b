#include "server/service/rooms/directory.h"

#include <cctype>

#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

// Without vowels a code spells no word.
constexpr std::string_view kCodeLetters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t kCodeLength = 4;

}  // namespace

bool IsRoomCode(std::string_view name) {
  return name.size() == kCodeLength &&
         name.find_first_not_of(kCodeLetters) == std::string_view::npos;
}

std::string CanonicalRoomName(std::string_view name) {
  std::string canonical(name);
  std::erase_if(canonical, [](unsigned char letter) { return std::isspace(letter) != 0; });
  for (char& letter : canonical) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = static_cast<char>(canonical.size() == kCodeLength ? std::toupper(byte)
                                                               : std::tolower(byte));
  }
  return canonical;
}

std::string Directory::FreeCode(Random& random) {
  const std::scoped_lock lock(mutex_);
  std::string code;
  while (code.empty() || by_code_.contains(code)) {
    code.clear();
    while (code.size() < kCodeLength) code += random.Pick(kCodeLetters);
  }
  return code;
}

void Directory::Add(const std::string& id, const std::string& code, bool listed,
                    std::shared_ptr<LiveRoom> room) {
  const std::scoped_lock lock(mutex_);
  by_code_[code] = &(by_id_[id] = {.room = std::move(room), .code = code, .listed = listed});
  metrics::SetRooms(by_id_.size());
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
  const std::scoped_lock lock(mutex_);
  if (by_id_.at(id).players.insert(player).second) ++seats_by_player_[player];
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
  if (name.size() == kCodeLength) {
    if (const auto found = by_code_.find(name); found != by_code_.end()) entry = found->second;
  } else if (const auto found = by_id_.find(name); found != by_id_.end()) {
    entry = &found->second;
  }
  return entry == nullptr ? Found() : Found{entry->room, entry->players.contains(player)};
}

Directory::Rooms Directory::All() {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (const auto& [code, entry] : by_code_) rooms.push_back(entry->room);
  return rooms;
}

Directory::Rooms Directory::List(const std::string& after_code, std::size_t limit,
                                 const std::string& player) {
  const std::scoped_lock lock(mutex_);
  Rooms rooms;
  for (auto at = by_code_.upper_bound(after_code); at != by_code_.end() && rooms.size() < limit;
       ++at) {
    const Entry& entry = *at->second;
    if (player.empty() ? entry.listed : entry.players.contains(player)) rooms.push_back(entry.room);
  }
  return rooms;
}

int Directory::size() {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(by_id_.size());
}

int Directory::SeatsOf(const std::string& player) {
  const std::scoped_lock lock(mutex_);
  const auto found = seats_by_player_.find(player);
  return found == seats_by_player_.end() ? 0 : found->second;
}

void Directory::DropSeat(const std::string& player) {
  if (--seats_by_player_[player] == 0) seats_by_player_.erase(player);
}

}  // namespace parlour
