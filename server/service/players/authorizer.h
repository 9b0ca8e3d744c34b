// Decides whether a caller may make a call: by their token, their rate limit and the server's
// password.
#pragma once

#include <atomic>
#include <mutex>

#include "server/service/caller.h"
#include "server/service/players/players.h"
#include "server/service/players/throttle.h"
#include "server/service/slow_work.h"

namespace parlour {

// Who may make a call.
enum class Access : std::uint8_t {
  kAnyone,
  kPublic,  // Anyone, and a token may show more. With a server password, the same as kPlayer.
  kPlayer,  // Needs a player's token.
  kAdmin,   // Needs the admin token.
};

Refusal Stopping();

// Safe to call from any thread.
class Authorizer {
 public:
  using AdminCheck = std::function<Result<>(const Caller&)>;

  Authorizer(Players& players, Throttle& throttle, SlowWork& slow_work, AdminCheck check_admin)
      : players_(players),
        throttle_(throttle),
        slow_work_(slow_work),
        check_admin_(std::move(check_admin)) {}

  // Every unary call expects a caller that has passed this, with the access that
  // server/transport/calls.cc lists for the call.
  Result<> Authorize(Access access, Caller& caller);
  // Refuses every later call.
  void Stop() { stopping_ = true; }

  // Calls `call` with a copy of the caller that may block, on a thread for slow work. Or, with a
  // refusal, on any thread.
  void RunSlowCall(const Caller& caller, Reply<Caller> call);

  // The password that making a player needs. Empty for none.
  void SetServerPassword(std::string password);
  bool HasServerPassword() { return !ServerPassword().empty(); }
  Result<> CheckServerPassword(const Caller& caller, std::string_view password);

 private:
  std::string ServerPassword();

  Players& players_;
  Throttle& throttle_;
  SlowWork& slow_work_;
  AdminCheck check_admin_;
  std::mutex password_mutex_;
  std::string server_password_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace parlour
