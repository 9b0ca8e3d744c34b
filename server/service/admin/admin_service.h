// The calls of the server's owner. Each one is logged.
#pragma once

#include <string>

#include "parlour/v1/admin_service.pb.h"
#include "server/service/context.h"

namespace parlour {

class AdminService {
 public:
  explicit AdminService(const ServiceContext& context) : context_(context) {}

  // Call before serving. Until then, no token is right.
  void set_token(std::string token) { token_ = std::move(token); }
  // Whether a caller's address is this computer's. Call before serving.
  void set_own_computer_check(std::function<bool(const std::string&)> check) {
    is_own_computer_ = std::move(check);
  }
  Result<> CheckToken(const Caller& caller) const;

  Result<v1::CreateTicketResponse> CreateTicket(const Caller& caller,
                                                const v1::CreateTicketRequest& request);
  Result<v1::RedeemTicketResponse> RedeemTicket(const Caller& caller,
                                                const v1::RedeemTicketRequest& request);
  Result<v1::ListAccountsResponse> ListAccounts(const Caller& caller,
                                                const v1::ListAccountsRequest& request);
  Result<v1::ListAllRoomsResponse> ListAllRooms(const Caller& caller,
                                                const v1::ListAllRoomsRequest& request);
  Result<v1::CloseRoomResponse> CloseRoom(const Caller& caller,
                                          const v1::CloseRoomRequest& request);
  Result<v1::RenameAccountResponse> RenameAccount(const Caller& caller,
                                                  const v1::RenameAccountRequest& request);
  Result<v1::BanAccountResponse> BanAccount(const Caller& caller,
                                            const v1::BanAccountRequest& request);
  Result<v1::RevokeTokensResponse> RevokeTokens(const Caller& caller,
                                                const v1::RevokeTokensRequest& request);
  Result<v1::IssueSignInCodeResponse> IssueSignInCode(const Caller& caller,
                                                      const v1::IssueSignInCodeRequest& request);
  Result<v1::SendNoticeResponse> SendNotice(const Caller& caller,
                                            const v1::SendNoticeRequest& request);
  Result<v1::ForgetAccountResponse> ForgetAccount(const Caller& caller,
                                                  const v1::ForgetAccountRequest& request);

 private:
  Result<v1::Player> FindPlayer(const Caller& caller, const std::string& id_or_name) const;

  ServiceContext context_;
  std::string token_;
  std::function<bool(const std::string&)> is_own_computer_;
  std::mutex ticket_mutex_;
  std::string ticket_;
  Time ticket_expires_{};
};

}  // namespace parlour
