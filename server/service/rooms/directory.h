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

namespace parlour {

class LiveRoom;

class Directory {
 public:
  using Rooms = std::vector<std::shared_ptr<LiveRoom>>;

  // A code that no live room has.
  std::string FreeCode(Random& random);

  void Add(const std::string& id, const std::string& code, bool listed,
           std::shared_ptr<LiveRoom> room);
  void Remove(const std::string& id);

  // A host counts as seated, even while they only watch.
  void Seat(const std::string& id, const std::string& player);
  void Unseat(const std::string& id, const std::string& player);

  // The quick matches that have not started.
  void SetWaitingQuickMatch(const std::string& id, bool waiting);
  Rooms WaitingQuickMatches();

  struct Found {
    std::shared_ptr<LiveRoom> room;  // Null if no live room has the name.
    bool seated = false;
  };

  // By canonical id or code.
  Found Find(const std::string& name, const std::string& player);

  // Up to `limit` rooms whose codes follow `after_code`: those in which the player sits, or the
  // public ones if `player` is empty.
  Rooms List(const std::string& after_code, std::size_t limit, const std::string& player);
  Rooms All();

  int size();
  int SeatsOf(const std::string& player);

 private:
  struct Entry {
    std::shared_ptr<LiveRoom> room;
    std::string code;
    bool listed = true;
    std::set<std::string> players;
  };

  void DropSeat(const std::string& player);

  std::mutex mutex_;
  std::unordered_map<std::string, Entry> by_id_;
  std::map<std::string, const Entry*> by_code_;
  std::unordered_map<std::string, int> seats_by_player_;
  std::set<std::string> waiting_quick_matches_;
};

bool IsRoomCode(std::string_view name);

// Normalises a typed room name: a code in upper case, an id in lower, and no spaces.
std::string CanonicalRoomName(std::string_view name);

}  // namespace parlour
