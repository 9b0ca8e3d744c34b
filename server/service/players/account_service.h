// The calls that make a player, and by which a person stays that player: under a new name, on
// another device, at a new address.
#pragma once

#include <functional>
#include <string>

#include "server/service/context.h"

namespace parlour {

class AccountService {
 public:
  // Whether a client at `peer` that connected to `address` can only have reached this server.
  using AddressCheck = std::function<bool(const std::string& address, const std::string& peer)>;

  explicit AccountService(const ServiceContext& context) : context_(context) {}

  // Call before serving.
  void set_address_check(AddressCheck check) { is_own_address_ = std::move(check); }

  void CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                    Reply<v1::CreatePlayerResponse> reply);
  Result<v1::GetPlayerResponse> GetPlayer(const Caller& caller,
                                          const v1::GetPlayerRequest& request);
  Result<v1::RenamePlayerResponse> RenamePlayer(const Caller& caller,
                                                const v1::RenamePlayerRequest& request);
  Result<v1::CreateSignInCodeResponse> CreateSignInCode(const Caller& caller,
                                                        const v1::CreateSignInCodeRequest& request);
  Result<v1::GetOrganiserKeyResponse> GetOrganiserKey(const Caller& caller,
                                                      const v1::GetOrganiserKeyRequest& request);
  Result<v1::UpdateOrganiserKeyResponse> UpdateOrganiserKey(
      const Caller& caller, const v1::UpdateOrganiserKeyRequest& request);
  void SignIn(const Caller& caller, const v1::SignInRequest& request,
              Reply<v1::SignInResponse> reply);
  Result<v1::SignOutResponse> SignOut(const Caller& caller, const v1::SignOutRequest& request);
  Result<v1::ProveServerResponse> ProveServer(const Caller& caller,
                                              const v1::ProveServerRequest& request);

  Result<v1::ExportPlayerResponse> ExportPlayer(const Caller& caller,
                                                const v1::ExportPlayerRequest& request);
  Result<v1::ForgetPlayerResponse> ForgetPlayer(const Caller& caller,
                                                const v1::ForgetPlayerRequest& request);

 private:
  Result<> CheckNoRivalHasName(const v1::Player& player) const;
  Result<v1::SignInResponse> IssueToken(const std::string& code) const;
  ServiceContext context_;
  AddressCheck is_own_address_;
};

}  // namespace parlour
