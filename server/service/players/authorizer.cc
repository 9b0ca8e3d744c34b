#include "server/service/players/authorizer.h"

#include "server/service/players/passwords.h"

namespace parlour {

Refusal Stopping() {
  return Refuse(reason::kServerStopping, "The server is stopping. Try again when it is back.");
}

Result<> Authorizer::Authorize(Access access, Caller& caller) {
  if (stopping_) return Stopping();
  if (access == Access::kAnyone) return Ok{};
  if (access == Access::kAdmin) return check_admin_(caller);
  if (access == Access::kPublic && !HasServerPassword()) {
    // A token that does not work is no reason to refuse what anybody may have.
    if (const auto session = players_.Authenticate(caller.token, caller.address))
      caller.session = *session;
    if (!caller.session) return throttle_.AdmitCall(caller.address());
  }
  if (!caller.session) {
    auto session = players_.Authenticate(caller.token, caller.address);
    PARLOUR_TRY(session);
    caller.session = *std::move(session);
  }
  if (caller.session->usage->revoked) return SignedOut();
  return players_.AdmitCall(*caller.session);
}

void Authorizer::RunSlowCall(const Caller& caller, Reply<Caller> call) {
  const std::string address = caller.address();
  const Caller copy{.address = [address] { return std::string(address); },
                    .session = caller.session,
                    .may_block = true,
                    .is_move = caller.is_move};
  if (copy.session) ++copy.session->usage->slow_calls;
  if (copy.is_move) ++copy.session->usage->slow_moves;
  slow_work_.Run(copy.session ? copy.player().id() : address,
                 [copy, call = std::move(call)](Result<> admitted) {
                   // The player may have been signed out while the call waited.
                   if (copy.session && copy.session->usage->revoked) admitted = SignedOut();
                   call(admitted ? Result<Caller>(copy) : admitted.error());
                   if (copy.is_move) --copy.session->usage->slow_moves;
                   if (copy.session) --copy.session->usage->slow_calls;
                 });
}

void Authorizer::SetServerPassword(std::string password) {
  const std::scoped_lock lock(password_mutex_);
  server_password_ = std::move(password);
}

std::string Authorizer::ServerPassword() {
  const std::scoped_lock lock(password_mutex_);
  return server_password_;
}

Result<> Authorizer::CheckServerPassword(const Caller& caller, std::string_view password) {
  const std::string wanted = ServerPassword();
  if (wanted.empty()) return Ok{};
  if (password.empty()) return Refuse(reason::kBadServerPassword, "This server needs a password.");
  const auto right = throttle_.GuessServerPassword(caller.address(),
                                                   [&] { return SamePassword(password, wanted); });
  PARLOUR_TRY(right);
  if (*right) return Ok{};
  return Refuse(reason::kBadServerPassword, "That is not this server's password.");
}

}  // namespace parlour
