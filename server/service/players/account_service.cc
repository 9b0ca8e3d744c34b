#include "server/service/players/account_service.h"

#include "common/base/digest.h"
#include "server/room/naming.h"
#include "server/service/players/sign_in_code.h"

namespace parlour {

Result<v1::RenamePlayerResponse> AccountService::RenamePlayer(
    const Caller& caller, const v1::RenamePlayerRequest& request) {
  const auto name = room::CleanName(request.name());
  PARLOUR_TRY(name);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  PARLOUR_TRY(context_.players.AdmitChat(*caller.session));  // Rooms announce a new name.
  v1::RenamePlayerResponse response;
  v1::Player& player = *response.mutable_player();
  player = caller.player();
  player.set_name(*name);
  PARLOUR_TRY(context_.stores.accounts->Rename(player));
  context_.players.Reload(player.id());
  const auto follow = [&](const room::State& state, Time /*now*/) {
    return room::FollowRename(state, player);
  };
  for (const auto& room : context_.rooms.directory.List("", SIZE_MAX, player.id()))
    room->Act(player, {}, follow, [](const auto& /*outcome*/) {});
  return response;
}

Result<v1::CreateSignInCodeResponse> AccountService::CreateSignInCode(
    const Caller& caller, const v1::CreateSignInCodeRequest& /*request*/) {
  constexpr std::chrono::seconds kValidFor = std::chrono::minutes(10);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::CreateSignInCodeResponse response;
  response.set_code(RandomSignInCode(context_.rooms.random));
  response.set_valid_seconds(kValidFor.count());
  PARLOUR_TRY(context_.stores.accounts->SetSignInCode(caller.player().id(), response.code(),
                                                      context_.rooms.clock.UnixTime() + kValidFor));
  return response;
}

Result<v1::SignInResponse> AccountService::SignIn(const Caller& caller,
                                                  const v1::SignInRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::SignInResponse response;
  response.set_token(RandomToken(context_.rooms.random));
  const auto right = context_.throttle.GuessSignInCode(caller.address(), [&]() -> Result<bool> {
    const auto player =
        context_.stores.accounts->SignIn(CanonicalSignInCode(request.code()),
                                         Sha256(response.token()), context_.rooms.clock.UnixTime());
    PARLOUR_TRY(player);
    if (*player) *response.mutable_player() = **player;
    return player->has_value();
  });
  PARLOUR_TRY(right);
  if (*right) return response;
  return Refuse(reason::kBadCode, "That code does not work. Check it, or ask for a new one.");
}

Result<v1::ProveServerResponse> AccountService::ProveServer(const Caller& caller,
                                                            const v1::ProveServerRequest& request) {
  constexpr int kMostPlayers = 32;
  constexpr std::size_t kLongestAddress = 300;
  const std::string peer = caller.address();
  PARLOUR_TRY(context_.throttle.AdmitCall(peer));
  if (request.players_size() > kMostPlayers || request.nonce().size() < 16 ||
      request.nonce().size() > 64 || request.address().size() > kLongestAddress ||
      request.address().find(' ') != std::string::npos) {
    return Refuse(reason::kBadRequest,
                  "Give up to {} players, a nonce of 16 to 64 bytes, and HOST:PORT.", kMostPlayers);
  }
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::ProveServerResponse response;
  response.set_own_address(is_own_address_ && is_own_address_(request.address(), peer));
  for (const std::string& player : request.players()) {
    const auto hashes = context_.stores.accounts->TokenHashes(player);
    PARLOUR_TRY(hashes);
    for (const std::string& hash : *hashes)
      response.add_proofs(
          ServerProof(hash, response.own_address(), request.address(), request.nonce()));
  }
  return response;
}

}  // namespace parlour
