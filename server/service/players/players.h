// Players, their tokens and their rate limits.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "parlour/v1/player_service.pb.h"
#include "server/service/clock.h"
#include "server/service/journal.h"
#include "server/service/limits.h"
#include "server/service/players/throttle.h"
#include "server/service/reply.h"

namespace parlour {

// What a player has used of their limits. All their tokens share it, and it outlasts a new name.
struct PlayerUsage {
  std::atomic<bool> revoked = false;  // The tokens that share it no longer work.
  std::atomic<int> streams = 0;
  std::atomic<int> slow_calls = 0;  // Waiting or running.
  std::atomic<int> slow_moves = 0;  // Those of them that are moves.

  // Guarded by the mutex of Players.
  TokenBucket events;
  TokenBucket calls;
  TokenBucket chat;
  Time last_call{};
  std::optional<Time> seen_reported;
};

// The cached owner of a token that has been used recently.
struct PlayerSession {
  v1::Player player;
  std::shared_ptr<PlayerUsage> usage;
  std::string token_hash;

  // Tells a player's tokens apart, and takes less space than the hash.
  std::size_t token_id() const { return std::hash<std::string>()(token_hash); }
};

// One of a player's open streams, for as long as this exists.
class StreamSlot {
 public:
  // Null if the player already has `limit` streams.
  static std::unique_ptr<StreamSlot> Take(std::shared_ptr<PlayerSession> session, int limit);
  StreamSlot(const StreamSlot&) = delete;
  StreamSlot& operator=(const StreamSlot&) = delete;
  ~StreamSlot();

  const std::shared_ptr<PlayerSession>& session() const { return session_; }

 private:
  explicit StreamSlot(std::shared_ptr<PlayerSession> session) : session_(std::move(session)) {}

  std::shared_ptr<PlayerSession> session_;
};

v1::Player NewPlayer(std::string name, Random& random);
std::string RandomToken(Random& random);

Refusal TooManyStreams(int limit);
inline Refusal SignedOut() { return Refuse(reason::kBadToken, "You have been signed out."); }

class Players {
 public:
  Players(Journal& journal, Clock& clock, Random& random, const LiveLimits& limits,
          Throttle& throttle)
      : journal_(journal), clock_(clock), random_(random), limits_(limits), throttle_(throttle) {}

  void Create(std::string_view name, Reply<v1::CreatePlayerResponse> reply);

  // Finds the token's owner.
  Result<std::shared_ptr<PlayerSession>> Authenticate(std::string_view token,
                                                      const std::function<std::string()>& address);

  Result<> AdmitCall(PlayerSession& session);

  // Counts the events of a decision against the player's rate. Refuses it if there are too many.
  Result<Decision> AdmitEvents(PlayerSession& session, Result<Decision> decision);

  Result<> AdmitChat(PlayerSession& session);

  // Call after the stored player has changed. Revoke also stops the sessions that streams and
  // waiting calls still hold.
  void Reload(const std::string& player) { Drop(player, /*revoke=*/false); }
  void Revoke(const std::string& player) { Drop(player, /*revoke=*/true); }

  // The ids of the cached players, except the ids that were returned within the last hour.
  std::vector<std::string> TakeSeen();

  // Drops idle players from the cache. They stay in the journal.
  void EvictIdle();

 private:
  Result<std::shared_ptr<PlayerSession>> Load(const std::string& token_hash,
                                              const std::string& address);

  void Drop(const std::string& player, bool revoke);

  Journal& journal_;
  Clock& clock_;
  Random& random_;
  const LiveLimits& limits_;
  Throttle& throttle_;
  std::mutex mutex_;
  std::unordered_map<std::string, std::shared_ptr<PlayerSession>> by_token_hash_;
  std::unordered_map<std::string, std::shared_ptr<PlayerUsage>> usage_by_player_;
  std::int64_t drops_ = 0;  // If it changes while a player is loaded, what was read may be stale.
};

}  // namespace parlour
