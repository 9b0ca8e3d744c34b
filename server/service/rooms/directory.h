// The live rooms, by id, by code and by who sits in them. It never calls into a room.
#pragma once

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

  // A code that no live room has.
  std::string FreeCode(Random& random);

  void Add(const std::string& id, const std::string& code, bool listed,
           std::shared_ptr<LiveRoom> room);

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

  // Up to `limit` rooms whose codes follow `after_code`: those in which the player sits, or the
  // public ones if `player` is empty.
  Rooms List(const std::string& after_code, std::size_t limit, const std::string& player);
  Rooms All();

  int size();

 private:
  struct Entry {
    std::shared_ptr<LiveRoom> room;
    std::string code;
    bool listed = true;
    bool stored = false;
    std::set<std::string> players;
  };

  void DropSeat(const std::string& player);

  std::mutex mutex_;
  std::unordered_map<std::string, Entry> by_id_;
  std::map<std::string, const Entry*> by_code_;
  std::unordered_map<std::string, int> seats_by_player_;
  std::set<std::string> waiting_quick_matches_;
};

}  // namespace parlour
