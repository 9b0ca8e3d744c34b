// Remembers the response to each request id, so that a repeated request gets it again and changes
// nothing.
#pragma once

#include <array>
#include <boost/container/string.hpp>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "server/games/game.h"

namespace parlour {

// A request id and a digest of the request. Both are empty for a call without an id.
struct RequestKey {
  std::string id;
  std::string fingerprint;
};

// `body` must not include the room, since a repeat may name the same room by its id or its code.
Result<RequestKey> KeyFor(const std::string& request_id, const google::protobuf::MessageLite& body);

// The id for something that a request makes outside any room. A repeat of the request gets the
// same.
std::string IdForRequest(const std::string& player, const std::string& request_id, Random& random);

inline constexpr std::size_t kFingerprintBytes = 8;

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
  // Every request with an id has one of these, so it is kept small.
  struct Entry {
    const std::string* room;                          // A key of `order`.
    std::array<char, kFingerprintBytes> fingerprint;  // All zeros if it is not known.
    // Smaller than std::string, and holds more without allocating.
    boost::container::string answer;
  };

  // An id is kept as a 64-bit hash. Two ids of one player that collided would be refused as reused.
  struct PlayerEntries {
    std::unordered_map<std::uint64_t, Entry> by_id;
    // By room, oldest first. The limit is per room, so that it does not depend on the order in
    // which rooms load after a restart.
    std::map<std::string, std::vector<std::uint64_t>> order;
  };

  std::mutex mutex_;
  std::unordered_map<std::string, PlayerEntries> by_player_;
  std::unordered_map<std::string, std::unordered_set<std::string>> players_by_room_;
};

}  // namespace parlour
