// The live rooms, by id, by code and by who sits in them. It never calls into a room.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/games/game.h"
#include "server/service/rooms/room_code.h"

namespace parlour {

class LiveRoom;

class Directory {
 public:
  using Rooms = std::vector<std::shared_ptr<LiveRoom>>;

  struct Entry {
    std::shared_ptr<LiveRoom> room;
    std::string code;
    std::string group;
    bool is_private = false;
    bool listed_for_organisers = true;
    bool stored = false;
    std::set<std::string> players;  // Those who count as seated.
  };

  // A code that no live room has.
  std::string FreeCode(Random& random);

  void Add(const std::string& id, Entry entry);

  // Lists leave a room out until this says that its creation is committed.
  void MarkStored(const std::string& id);
  void Remove(const std::string& id);

  // A host counts as seated, even while they only watch.
  void Seat(const std::string& id, const std::string& player);
  // The same, unless that would put the player in more than `limit` rooms.
  bool TrySeat(const std::string& id, const std::string& player, int limit);
  void Unseat(const std::string& id, const std::string& player);

  // The quick matches that have not started.
  void SetWaitingQuickMatch(const std::string& id, bool waiting);
  Rooms WaitingQuickMatches();

  struct Found {
    std::shared_ptr<LiveRoom> room;  // Null if no live room has the name.
    bool seated = false;
    bool listed = false;
  };

  // By canonical id or code.
  Found Find(const std::string& name, const std::string& player);

  // Up to `limit` stored rooms whose codes follow `after_code`. `wanted` runs under the mutex.
  Rooms List(const std::string& after_code, std::size_t limit,
             const std::function<bool(const Entry&)>& wanted);
  Rooms SeatedIn(const std::string& player);
  // The rooms of one group, or of every group if `group` is empty.
  Rooms OfGroup(const std::string& group);
  Rooms All();

  int size();

 private:
  void DropSeat(const std::string& player);

  std::mutex mutex_;
  std::unordered_map<std::string, Entry> by_id_;
  std::map<std::string, const Entry*> by_code_;
  std::unordered_map<std::string, int> seats_by_player_;
  std::set<std::string> waiting_quick_matches_;
};

}  // namespace parlour
