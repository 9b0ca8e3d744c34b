// The answers given under each player's request ids, so that a repeat changes nothing.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "server/games/game.h"

namespace parlour {

// A request id and a digest of what was asked under it. Both are empty for a call without one.
struct RequestKey {
  std::string id;
  std::string fingerprint;
};

// Takes the request without its room, which a repeat may name by id or by code.
Result<RequestKey> KeyFor(const std::string& request_id, const google::protobuf::MessageLite& body);

struct CachedResponse {
  std::string room;
  std::string fingerprint;  // Empty if it was sealed under a key that is lost.
  std::string answer;

  // The first answer again, unless the request under this id is a different one.
  Result<v1::SubmitMoveResponse> AnswerTo(const std::string& room_id, const RequestKey& key) const;
};

// A player's latest 10,000 ids in each room are remembered for as long as the room lives.
class IdempotencyCache {
 public:
  std::optional<CachedResponse> Find(const std::string& player, const std::string& request_id);

  // Each of these ignores a record that has no request id.
  void Add(const std::string& room, const Record& record);
  void Withdraw(const std::string& room, const Record& record);

  void ForgetRoom(const std::string& room);

 private:
  // An id is kept as a 64-bit hash. Two ids of one player that collided would be refused as reused.
  struct Book {
    std::unordered_map<std::uint64_t, CachedResponse> by_id;
    // By room, oldest first. Rooms load in any order, so one must not push out the ids of another.
    std::map<std::string, std::deque<std::uint64_t>> order;
  };

  std::mutex mutex_;
  std::unordered_map<std::string, Book> by_player_;
  std::unordered_map<std::string, std::unordered_set<std::string>> players_by_room_;
};

}  // namespace parlour
