// Players, their tokens, and how much each may ask of the server.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "parlour/v1/player_service.pb.h"
#include "server/host/allowance.h"
#include "server/host/clock.h"
#include "server/host/journal.h"
#include "server/host/limits.h"
#include "server/host/reply.h"

namespace parlour {

// A player who has called lately.
struct Visitor {
  v1::Player player;
  std::atomic<int> streams = 0;

  // Guarded by the mutex of Players.
  Allowance calls;
  Allowance chat;
  Time last_call{};
};

class Players {
 public:
  Players(Journal& journal, Clock& clock, Random& random, const Limits& limits)
      : journal_(journal), clock_(clock), random_(random), limits_(limits) {}

  void Create(std::string_view name, Reply<v1::CreatePlayerResponse> reply);

  // Finds the token's owner, and counts the call against their rate.
  Result<std::shared_ptr<Visitor>> Admit(std::string_view token);

  Result<> AdmitChat(Visitor& visitor);

  // Lets go of those who have stopped calling. The journal still knows them.
  void ForgetQuiet();

 private:
  Result<std::shared_ptr<Visitor>> Find(const std::string& token_hash);

  Journal& journal_;
  Clock& clock_;
  Random& random_;
  const Limits& limits_;
  std::mutex mutex_;
  std::unordered_map<std::string, std::shared_ptr<Visitor>> by_token_hash_;
};

}  // namespace parlour
